#pragma once

#include "common/game/info/game_info.h"
#include "games/tetris/model/sprint.h"

namespace petka::tetris {

/// Returns the step at which the player's best sprint cleared each row. Empty if no sprint is finished.
std::vector<int> bestSplitsOf(const GameInfo& info, const PlayerProfile& profile);
/// Stores the sprint's splits if `record`, which it has just set, is the player's best.
void keepSplitsIfBest(const GameInfo& info, const PlayerProfile& profile, const Sprint& sprint,
                      const Record& record);

} // namespace petka::tetris
