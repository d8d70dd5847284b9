#pragma once

#include "common/game/info/game_info.h"
#include "games/tetris/model/sprint.h"

namespace petka::tetris {

/// Returns the step at which the player's fastest sprint cleared each row. Empty if none is stored.
std::vector<int> bestSplitsOf(const GameInfo& info, const PlayerProfile& profile);
/// Stores when `sprint` cleared each row, if its result `record` is a win and the player's best.
void keepSplitsIfBest(const GameInfo& info, const PlayerProfile& profile, const Sprint& sprint,
                      const Record& record);

} // namespace petka::tetris
