#pragma once

#include "common/game/game_form.h"

/// How a passed stage gets onto the family's shelf.
namespace petka {

/// Puts the stage of a won round on the shelf, with that run as the one to beat, and gives it a name if it
/// has none. Returns nothing if the shelf is full.
std::optional<family_shelf::Entry> putOnShelf(const PlayerProfile& player, const Finish& finish);
Text shelfIsFull();
/// Returns "Stage 2 of 5" for the index 1.
Text ordinalInPack(qsizetype index, qsizetype count);

/// Adds the result card's buttons for a home-made stage: Put on the Shelf after a win, and Next in a pack.
void addShelfButtons(GameForm& form, Card& result, const Verdict& verdict);

} // namespace petka
