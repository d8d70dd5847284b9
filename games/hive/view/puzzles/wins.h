#pragma once

#include "common/game/game_form.h"
#include "common/game/verdict.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "games/hive/view/puzzles/unfinished.h"

/// Storing a win in the player's profile: its school mark, its entry among the best results, and statistics.
namespace petka::hive {

/// Returns a picture of the comb, with a narrow margin, for the result card.
QPixmap sceneOf(const Puzzle& puzzle, const Board& board);

Verdict keepCampaignWin(const GameForm& form, const Puzzle& puzzle, const Attempt& attempt);

/// What the family's shelf needs of a level that a player has made.
struct HomeMade {
    std::shared_ptr<const Stage> stage{}; ///< Null for a level that is built in or generated.
    std::vector<Move>
        draftMoves{}; ///< The moves so far, if the level is the editor's draft, whose play is not saved.
};

struct PuzzleWin {
    Verdict verdict;
    Card* card; ///< The result card, with no buttons yet.
};

/// Whether a time on this puzzle goes into a table: that of its mode, or that of its stage on the family's
/// shelf.
bool competesForTime(const PlayerProfile& profile, const Puzzle& puzzle);

/// Stores the win of a puzzle outside the campaign.
PuzzleWin keepPuzzleWin(GameForm& form, Puzzle puzzle, const Attempt& attempt, const HomeMade& homeMade);

} // namespace petka::hive
