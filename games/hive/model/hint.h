#pragma once

#include "games/hive/model/board.h"
#include "games/hive/model/solver.h"

namespace petka::hive {

/// One move toward a solution, with the reason for it.
struct Hint {
    /// Why the hint's drop (a bee and where to place it) is right. "The cell" is `Hint::cell`.
    enum class Reason {
        OnlyWay,             ///< No other drop reaches the cell.
        OthersFillTooLittle, ///< Any other drop that reaches the cell leaves too much to fill.
        OthersAreDeadEnds,   ///< Any other drop that reaches the cell leads to no solution.
        OneOfSeveral,        ///< The level has, or may have, other solutions.
        GoesFirst,           ///< The player's bee on the cell was right, but has to wait for the hinted drop.
        LastBee              ///< The last bee has to reach the cell. A hint never makes the last drop.
    };

    /// The board after the hint: the player's bees that fit the solution, plus one more if `makesDrop()`.
    Board board;
    int sentBack = 0;
    Reason reason = Reason::LastBee;
    Cell cell{};
    /// The other cells from which a bee would reach `cell` without leading to a solution. For LastBee, the
    /// wrong cells from which a bee was sent back.
    CellSet ruledOut{};

    bool makesDrop() const { return reason != Reason::LastBee; }
};

/// Returns the solutions that a short search finds. If it is cut off with none, a longer one looks for one.
Solutions solveForHints(const Level& level, const std::stop_token& stop = {});

/// Returns a hint toward the solution that keeps most of the player's bees. `solutions` must not be empty. On
/// an empty board it places the first bee of the first solution, unless that solution has only one.
Hint hintFor(const Board& board, const Solutions& solutions);

} // namespace petka::hive
