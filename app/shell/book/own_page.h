#pragma once

#include "common/game/info/game_info.h"

/// The left page of the record book, which is one player's.
namespace petka {

/// The player's face and name.
QWidget* makeOwnHeading(const PlayerProfile& player);
/// The player's marks in a game, their average, and the game's statistics.
QWidget* makeOwnPage(const GameInfo& game, const PlayerProfile& player);

} // namespace petka
