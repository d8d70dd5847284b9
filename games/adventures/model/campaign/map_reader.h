#pragma once

#include "games/adventures/model/campaign/plan.h"

namespace petka::adventures {

/// Returns the kind of enemy that has this letter in a map, or null.
const Kind* kindOf(char symbol);

/// Fills in the plan's terrain, rooms and contents from `rows`, and returns each room label's index in
/// `plan.rooms`. Throws StageError, which cites line `mapLine` if no single row is at fault.
std::map<char, int> readMap(std::span<const StageLine> rows, int mapLine, Plan& plan);

} // namespace petka::adventures
