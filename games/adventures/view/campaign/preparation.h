#pragma once

#include "common/game/game_form.h"
#include "games/adventures/model/campaign/perks.h"

/// What a player chooses between stages: a perk for each passed boss stage (exam), and who is player 2.
namespace petka::adventures {

/// Returns the perk that the player has chosen for each boss stage (exam) that they have passed.
Perks perksOf(const GameInfo& game, const PlayerProfile& player);
/// Whether the player has passed a boss stage (exam) and not yet chosen its reward.
bool hasPerkToChoose(const GameInfo& game, const PlayerProfile& player);

/// Makes the dialog card for choosing perks and player 2. It saves choices at once, and has no close button.
Card* makePreparationCard(const GameForm& form);

} // namespace petka::adventures
