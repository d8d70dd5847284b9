#pragma once

#include "common/game/game_info.h"
#include "common/widgets/card.h"
#include "games/tetris/model/game.h"

namespace petka::tetris {

/// Adds a game that people played, finished or not, to the totals.
void addToStatistics(Profile& profile, const Game& game);
Card* makeStatisticsCard(const Profile& profile, const GameInfo& info);

} // namespace petka::tetris
