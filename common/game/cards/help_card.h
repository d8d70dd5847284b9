#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/card.h"

namespace petka {

enum class HelpPage { Basics, More, Campaign, SecondBook };

/// How to play: a column for each topic of the page, with its keys as they are bound. Unless `play` is null,
/// its main button leads straight into the game.
Card* makeHelpCard(const GameInfo& game, const KeyMap& keys, HelpPage page,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play);

} // namespace petka
