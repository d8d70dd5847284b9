#pragma once

#include "app/shell/workshop/workbench.h"
#include "common/widgets/card.h"

namespace petka::workshop {

/// Makes the card on which a stage gets a name: by a throw of the dice, or typed.
Card* makeNameCard(const QString& name, const std::function<void(const std::string&)>& rename);
/// Makes the card that offers the samples, the passed stages and the events of a game. `start` gets the
/// chosen one.
Card* makeStartingCard(const GameInfo& game, const PlayerProfile& player,
                       const std::function<void(const Stage&)>& start);
Card* makeWorkshopHelpCard();

} // namespace petka::workshop
