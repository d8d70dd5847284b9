#pragma once

#include "common/game/game_form.h"
#include "common/game/verdict.h"

/// The cards that end a round. They only lay it out: the round has been ranked before.
namespace petka {

/// A guarded card with the best five of the mode, which takes the place of any pause or help card. The caller
/// adds the buttons and opens it.
Card* makeResultCard(GameForm& form, const Verdict& verdict, Text headline, Text remark,
                     const std::vector<Figure>& figures);
std::vector<Figure> pointsAndTime(const Status& status);

/// Adds a button that starts another round of the same mode.
QPushButton* addPlayAgain(GameForm& form, Card& card, Text caption = PHRASE("Round", "Play Again"));
/// Adds Main Menu, or Map after a stage. Esc leads there as well.
void addWayBack(GameForm& form, Card& card);
/// Adds New Game, and the way back.
void addWayOut(GameForm& form, Card& card);

/// The same for the stage that was started last, with its mark, its goals and its buttons.
Card* makeStageResultCard(GameForm& form, const Verdict& verdict, const std::vector<Figure>& figures);
/// The drawn ending of the stage's book. `leave` runs when it is closed.
Card* makeEndingCard(GameForm& form, const std::function<void()>& leave, int stage = 0);

} // namespace petka
