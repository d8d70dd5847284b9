#pragma once

#include "common/ui/card.h"
#include "common/ui/game_info.h"

namespace petka {

/// How to play: a column for each of the game's topics, with its keys as they are bound.
Card* makeHelpCard(const GameInfo& game, const KeyMap& keys);

} // namespace petka
