#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// Makes a heading of the player's face and name.
QWidget* makeNamePlate(const PlayerProfile& player);
/// Makes a sheet of the player's marks in the game's campaign. A long campaign has a leaf for each chapter.
QWidget* makeMarksPage(const GameInfo& game, const PlayerProfile& player);

} // namespace petka
