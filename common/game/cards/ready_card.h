#pragma once

#include "common/game/game_form.h"

namespace petka {

/// Makes the card that holds a new round back until the player has read its goals. The card hides the field.
Card* makeReadyCard(GameForm& form);
/// Adds the goals of the stage in play, or the description of the mode.
void addGoals(const GameForm& form, Card& card);

} // namespace petka
