#pragma once

#include "games/adventures/model/campaign/plan.h"

namespace petka::adventures {

/// Fills in the part of a plan that the rows of its map give: the terrain, the rooms, and what is in them.
/// `mapLine` is the line that a fault of the whole map is blamed on. Returns the rooms that have a digit, by
/// that digit. Throws StageError.
std::map<char, int> readMap(std::span<const StageLine> rows, int mapLine, Plan& plan);

} // namespace petka::adventures
