#pragma once

#include "common/game/game_form.h"
#include "games/adventures/model/campaign/perks.h"

/// What a player settles between stages: a perk for each passed exam, and who takes the second seat.
namespace petka::adventures {

/// The chosen perks of the exams that the player has passed.
Perks perksOf(const GameInfo& game, const PlayerProfile& player);
/// Whether a passed exam's perk has not been chosen yet.
bool hasPerkToChoose(const GameInfo& game, const PlayerProfile& player);
/// The id of the player who is credited for the second seat; empty for a guest.
QString partnerOf(const PlayerProfile& player);

/// The card for all this, with no buttons yet. A choice is stored as it is made.
Card* makePreparationCard(const GameForm& form);

} // namespace petka::adventures
