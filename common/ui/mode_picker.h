#pragma once

#include "common/ui/game_form.h"

namespace petka {

/// Adds to a start card a radio button for each mode, set to the one that was played last, and Start Game,
/// which it returns. That remembers the choice and calls `start`; a mode with rules of its own is explained
/// before its first round.
QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start);

} // namespace petka
