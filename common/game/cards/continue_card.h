#pragma once

#include "common/game/game_form.h"
#include "common/storage/saved_round.h"

namespace petka {

/// Opens the card on which a saved round is chosen and continued. False, and no card, if none is waiting.
bool offerWaitingRounds(GameForm& form);
/// The title's Continue tile; nothing if no round is waiting.
std::optional<TitleChoice> continueChoice(GameForm& form);
/// Continues the one round that waits, or lets the player choose among several.
void continueWaitingRound(GameForm& form);
/// Brings a saved round back, or tells the player that another copy of Petka has taken it.
void continueRound(GameForm& form, const QString& id);

Text badRoundNotice(BadSavedRound::Fault fault, const QString& keptAs);

} // namespace petka
