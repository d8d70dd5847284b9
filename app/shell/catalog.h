#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// Returns every game, in the order of the menu. The shell knows games only through this list.
const std::vector<GameInfo>& catalog();
/// Returns null if no game has this id.
const GameInfo* findGame(const QString& id);

/// Returns the game that opens level files, which is The Hive.
const GameInfo& gameForFiles();

} // namespace petka
