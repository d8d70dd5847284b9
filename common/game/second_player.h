#pragma once

#include "common/game/game_form.h"

/// What the games share in which a second player sits at the same keyboard.
namespace petka {

/// Returns Player 2's version of one of Player 1's controls. Its id ends in "2".
Control forSecondSeat(Control control, std::vector<Key> defaults);
/// Lets Player 1 use Player 2's direction keys too. Call it while Player 1 is alone.
void lendSecondSeatsKeys(Input& input);
bool secondPadInUse();

/// Returns the id of whoever the form's player has picked to be Player 2, or an empty id for a guest.
QString partnerOf(const GameForm& form);
/// Adds the button that chooses the second player. A press moves on to the next player, and then to a guest.
void addPartnerChoice(const GameForm& form, Card& card);

/// Returns the name to show for a seat in the contest that the form plays.
QString contestantName(const GameForm& form, Seat seat);

} // namespace petka
