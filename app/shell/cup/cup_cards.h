/// The cards that lie over the cup's screens.
#pragma once

#include "app/shell/cup/party.h"
#include "common/widgets/card.h"

namespace petka {

/// Makes the card that offers to continue a waiting cup, or to give it up for a new one.
Card* makeWaitingCupCard(const Party& party, std::function<void()> resume, std::function<void()> giveUp);
/// Makes the card on which people leave or arrive between events. `change` gets the new entrants.
Card* makeRosterCard(const Party& party, const std::function<void(const std::vector<cup::Entrant>&)>& change);
/// Makes the card on which a visitor, who has no profile, picks one of the presets of aids.
Card* makeVisitorAidsCard(const Theme& theme, const Aids& aids,
                          const std::function<void(const Aids&)>& change);
Card* makeCupRulesCard();

} // namespace petka
