#pragma once

#include "common/game/game_form.h"

/// The cards that end a round. They only show its verdict, and change nothing in the profile.
namespace petka {

/// A game's own words and figures for a result card.
struct Summary {
    Text headline;
    std::vector<Figure> figures{};
    Text remark{}; ///< The line under the headline. By default it is the title of the mode or stage.
    Text again = PHRASE("Round", "Play Again");
    Text newGame =
        PHRASE("Round", "New Game");       ///< The caption of the start dialog's button, or null for none.
    Text secondChance{};                   ///< The caption for `Result::secondChance`, if there can be one.
    std::function<void(Card&)> decorate{}; ///< Styles the card, or adds a button ahead of the usual ones.
};

std::vector<Figure> pointsAndTime(const Status& status);

/// Makes the result card, with the mode's best five records and a stage's goals and mark. It closes any pause
/// or help card. The caller adds the buttons and opens it.
Card* makeResultCard(GameForm& form, const Verdict& verdict, const Summary& summary);
/// Adds the button for `GameForm::wayBack`, and lets Esc press it.
void addWayBack(GameForm& form, Card& card);
/// Makes the card with the ending of the book that contains `stage`. `leave` runs when the card is closed.
Card* makeEndingCard(GameForm& form, const std::function<void()>& leave, int stage = 0);

} // namespace petka
