#pragma once

#include "common/ui/game_form.h"

namespace petka {

/// The card that ends a round, guarded against the round's last presses. It takes the place of any pause
/// or help card. The caller adds the buttons and opens it.
Card* makeResultCard(GameForm& form, Text headline, Text remark, const std::vector<Figure>& figures);

/// A round as a record, still to be signed.
Record recordOf(const Status& status);
/// Enters `record`, unless there is none or the computer played, and shows the mode's best on the card.
void addBest(GameForm& form, Card& card, const std::optional<Record>& record);

/// Adds New Game, which Esc leads to as well, so that a finished field is never left with no way on.
void addWayOut(GameForm& form, Card& card);

} // namespace petka
