#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// Every game, in the order of the menu. The rest of the shell knows games only through this.
const std::vector<GameInfo>& catalog();
/// Null if there is none by that id.
const GameInfo* findGame(const QString& id);

/// The game that level files belong to.
const GameInfo& gameForFiles();

} // namespace petka
