#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/card.h"

namespace petka {

enum class HelpPage { Basics, More, Campaign, SecondBook };

/// Makes the How to Play card, with a column for each topic. Unless `play` is null, a Play button calls it.
Card* makeHelpCard(const GameInfo& game, const KeyMap& keys, HelpPage page,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play);

} // namespace petka
