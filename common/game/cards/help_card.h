#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/card.h"

namespace petka {

class GameForm;

/// Live is the page on which the computer plays. The other pages give the rules in words.
enum class HelpPage { Live, Basics, More, Campaign, SecondBook, Mode };

/// Makes the How to Play card at `page`. Its buttons for the other pages call `turnTo`, and the live page
/// leads to `rules`. It has a Play button only if `play` is set.
Card* makeHelpCard(const GameForm& form, HelpPage page, HelpPage rules,
                   const std::function<void(HelpPage)>& turnTo, std::function<void()> play);

} // namespace petka
