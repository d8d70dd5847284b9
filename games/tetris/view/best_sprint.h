#pragma once

#include "common/game/info/game_info.h"
#include "games/tetris/model/sprint.h"

namespace petka::tetris {

/// The step at which each row of the player's best sprint was cleared. Empty if they have no such record.
std::vector<int> bestSplitsOf(const GameInfo& info, const PlayerProfile& profile);
/// Call it before the finished sprint is ranked.
void keepSplitsIfBest(const GameInfo& info, const PlayerProfile& profile, const Sprint& sprint);

} // namespace petka::tetris
