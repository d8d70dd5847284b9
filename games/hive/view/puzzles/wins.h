#pragma once

#include "common/game/game_form.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// What a win leaves in the profile, and the cards that tell of it. The caller opens them.
namespace petka::hive {

void keepCampaignWin(GameForm& form, const Puzzle& puzzle, const Attempt& attempt);
Card* makeCampaignEndCard(const Board& last);
/// For any other puzzle: keeps the win, and returns a card that still needs its buttons.
Card* keepPuzzleWin(GameForm& form, const Puzzle& puzzle, const Attempt& attempt);

} // namespace petka::hive
