#pragma once

#include "common/game/real_time_form.h"

namespace petka {

/// Opens the card on which a saved round is chosen and continued. Returns false if there is no saved round.
bool offerWaitingRounds(RealTimeForm& form);
/// Returns the title screen's Continue tile, or nothing if there is no saved round.
std::optional<TitleChoice> continueChoice(RealTimeForm& form);
/// Continues a saved round, letting the player choose among several. With none, shows the title screen.
void continueWaitingRound(RealTimeForm& form);
/// Loads the saved round `id`. Shows a notice instead if another Petka window has taken it.
void continueRound(RealTimeForm& form, const QString& id);

Text badRoundNotice(BadSavedRound::Fault fault, const QString& keptAs);

} // namespace petka
