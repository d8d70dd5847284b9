#pragma once

#include "games/adventures/model/campaign/plan.h"

namespace petka::adventures {

/// Fills in the plan's terrain, rooms and contents from `rows`. Returns the index in `plan.rooms` for each
/// digit that labels a room. Throws StageError, citing file line `mapLine` for a fault of the whole map.
std::map<char, int> readMap(std::span<const StageLine> rows, int mapLine, Plan& plan);

} // namespace petka::adventures
