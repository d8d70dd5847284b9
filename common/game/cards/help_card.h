#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/card.h"

namespace petka {

enum class HelpPage { Basics, More, Campaign, SecondBook };

/// Makes the How to Play card at `page`. Its buttons for the other pages call `turnTo`. It has a Play button
/// only if `play` is set.
Card* makeHelpCard(const GameInfo& game, const KeyMap& keys, HelpPage page,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play);

} // namespace petka
