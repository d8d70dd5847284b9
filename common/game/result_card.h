#pragma once

#include "common/game/game_form.h"

/// The parts of the card that ends a round. They only lay it out: the round has been ranked before.
namespace petka {

/// A guarded card, which takes the place of any pause or help card. The caller adds the buttons and opens it.
Card* makeResultCard(GameForm& form, Text headline, Text remark, const std::vector<Figure>& figures);
std::vector<Figure> pointsAndTime(const Status& status);

/// Celebrates a new best, or else shows the best of the mode.
void addBest(GameForm& form, Card& card, bool newBest);
/// Adds a button that starts another round of the same mode.
void addPlayAgain(GameForm& form, Card& card, Text caption = PHRASE("Round", "Play Again"));
/// Adds New Game, which Esc leads to as well, so that a finished field is never left with no way on.
void addWayOut(GameForm& form, Card& card);

} // namespace petka
