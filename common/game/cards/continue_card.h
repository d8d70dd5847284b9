#pragma once

#include "common/game/real_time_form.h"

namespace petka {

/// Opens the card on which a saved round is chosen and continued. Returns false if there is no saved round.
bool offerWaitingRounds(RealTimeForm& form);
/// Returns the title screen's Continue tile, or nothing if there is no saved round.
std::optional<TitleChoice> continueChoice(RealTimeForm& form);
/// Continues the only saved round, offers a choice if there are several, or shows the title screen if none.
void continueWaitingRound(RealTimeForm& form);
/// Loads a saved round, or tells the player that it is open in another Petka window or has ended there.
void continueRound(RealTimeForm& form, const QString& id);

Text badRoundNotice(BadSavedRound::Fault fault, const QString& keptAs);

} // namespace petka
