#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// Makes the page of a player's best results and statistics in a game. With large text it may have two
/// leaves.
QWidget* makeStatisticsPage(const GameInfo& game, const PlayerProfile& player);

} // namespace petka
