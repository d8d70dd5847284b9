#pragma once

#include "games/adventures/model/campaign/plan.h"

namespace petka::adventures {

/// Fills in the plan's terrain, its rooms and their contents. A fault of the whole map is reported at
/// `mapLine`. Returns the index of each room that has a digit, by that digit. Throws StageError.
std::map<char, int> readMap(std::span<const StageLine> rows, int mapLine, Plan& plan);

} // namespace petka::adventures
