#pragma once

#include "games/hive/model/board.h"
#include "games/hive/model/solver.h"

namespace petka::hive {

/// One move toward a solution, with the reason for it.
struct Hint {
    /// Why the hint's drop (a bee and where to place it) is right. "The cell" is `Hint::cell`.
    enum class Reason {
        OnlyWay,             ///< No other drop's honey reaches the cell.
        OthersFillTooLittle, ///< Other drops that fill the cell leave too much for the remaining bees.
        OthersAreDeadEnds,   ///< Any other drop that reaches the cell leads to no solution.
        OneOfSeveral,        ///< The level has, or may have, other solutions.
        GoesFirst,           ///< The player put the right bee on the cell, but before the hinted drop.
        LastBee              ///< One bee is left, and its honey must reach the cell. The hint places no bee.
    };

    /// The board after the hint: the player's bees that fit the solution, plus a new bee if `makesDrop()`.
    Board board;
    int sentBack = 0;
    Reason reason = Reason::LastBee;
    Cell cell{};
    /// The cells that the hint marks as wrong places for a bee.
    CellSet ruledOut{};

    bool makesDrop() const { return reason != Reason::LastBee; }
};

/// Finds solutions for `hintFor`. The search is limited, so it may miss some or all of them.
Solutions solveForHints(const Level& level, const std::stop_token& stop = {});

/// Returns a hint toward the solution that keeps the most placed bees. `solutions` must not be empty.
Hint hintFor(const Board& board, const Solutions& solutions);

} // namespace petka::hive
