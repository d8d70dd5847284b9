#pragma once

#include "common/game/game_form.h"
#include "games/adventures/model/campaign/perks.h"

/// What a player chooses between stages: a perk for each passed exam, and who takes the second seat.
namespace petka::adventures {

/// Returns the chosen perks of the exams that the player has passed.
Perks perksOf(const GameInfo& game, const PlayerProfile& player);
/// Whether a passed exam's perk has not been chosen yet.
bool hasPerkToChoose(const GameInfo& game, const PlayerProfile& player);
/// Returns the id of the player who is credited for the second seat, or an empty id for a guest.
QString partnerOf(const PlayerProfile& player);

/// Makes the card for choosing perks and the second player, with no buttons yet. It stores choices at once.
Card* makePreparationCard(const GameForm& form);

} // namespace petka::adventures
