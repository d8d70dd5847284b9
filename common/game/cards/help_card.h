#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/card.h"

namespace petka {

enum class HelpPage { Basics, More, Campaign, SecondBook };

/// Makes How to Play at `page`. Its page buttons call `turnTo`. If `play` is set, a Play button calls it.
Card* makeHelpCard(const GameInfo& game, const KeyMap& keys, HelpPage page,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play);

} // namespace petka
