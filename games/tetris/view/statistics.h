#pragma once

#include "common/game/info/game_info.h"

namespace petka::tetris {

/// Returns the player's best results, their totals over all modes and stages, and their pieces by shape.
std::vector<StatisticGroup> statistics(const GameInfo& info, const PlayerProfile& profile);

} // namespace petka::tetris
