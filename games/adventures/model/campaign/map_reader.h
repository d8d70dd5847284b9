#pragma once

#include "games/adventures/model/campaign/plan.h"

namespace petka::adventures {

/// Fills in the plan's terrain, rooms and contents from `rows`. Returns the index in `plan.rooms` for each
/// digit that labels a room on the map. Throws StageError, at `mapLine` if no one row is at fault.
std::map<char, int> readMap(std::span<const StageLine> rows, int mapLine, Plan& plan);

} // namespace petka::adventures
