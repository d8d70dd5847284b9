#pragma once

#include "common/game/info/game_info.h"

namespace petka {

QWidget* makeOwnHeading(const PlayerProfile& player);
/// Makes the record book's left page: the player's marks in a game, their average, and the statistics.
QWidget* makeOwnPage(const GameInfo& game, const PlayerProfile& player);

} // namespace petka
