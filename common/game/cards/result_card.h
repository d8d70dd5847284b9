#pragma once

#include "common/game/game_form.h"

/// The cards that show the outcome of a finished round.
namespace petka {

/// A game's own words and figures for a result card.
struct Summary {
    Text headline;
    std::vector<Figure> figures{};
    Text remark{}; ///< The line under the headline. By default it is the title of the mode or stage.
    Text again = PHRASE("Round", "Play Again");
    Text newGame = PHRASE("Round", "New Game"); ///< Caption of the button to choose a mode; null for none.
    Text secondChance{};                        ///< The caption of the button that retries from a checkpoint.
    QPixmap scene{}; ///< The card's picture. A real-time game that leaves it null gets its last frame.
    std::function<void(Card&)> decorate{}; ///< Styles the card, or adds a button ahead of the usual ones.
};

std::vector<Figure> pointsAndTime(const Status& status);

/// Makes the result card and closes the pause and help cards. The caller adds the buttons and opens it.
Card* makeResultCard(GameForm& form, const Verdict& verdict, const Summary& summary);
/// Adds the button that leads back to the stage map or the title screen, and lets Esc press it.
void addWayBack(GameForm& form, Card& card);

/// Makes the card that follows Show Me, which invites the player to play the stage with this index.
Card* makeYourTurnCard(GameForm& form, int stage);

} // namespace petka
