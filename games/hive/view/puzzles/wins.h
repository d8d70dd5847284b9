#pragma once

#include "common/game/game_form.h"
#include "common/game/verdict.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// Storing a win in the player's profile: its school mark, its entry among the best results, and statistics.
namespace petka::hive {

/// Returns a picture of the comb, with a narrow margin, for the result card.
QPixmap sceneOf(const Puzzle& puzzle, const Board& board);

Verdict keepCampaignWin(const GameForm& form, const Puzzle& puzzle, const Attempt& attempt);

/// Stores the win of a puzzle outside the campaign, and returns its result card, with no buttons yet.
Card* keepPuzzleWin(GameForm& form, Puzzle puzzle, const Attempt& attempt);

} // namespace petka::hive
