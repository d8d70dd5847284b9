#pragma once

#include "games/hive/model/board.h"
#include "games/hive/model/solver.h"

namespace petka::hive {

/// A step from any position toward a solution, and why.
struct Hint {
    /// Each speaks of `cell`.
    enum class Reason {
        OnlyWay,             ///< no other drop reaches it
        OthersFillTooLittle, ///< any other that does leaves more cells than the remaining bees can fill
        OthersAreDeadEnds,   ///< any other that does leads to no solution
        OneOfSeveral,        ///< the level has, or may have, other solutions
        GoesFirst,           ///< the player's bee was right on it, but would have covered this drop's cell
        LastBee              ///< the one bee that is left has to reach it; no hint makes the last drop
    };

    /// With the drops that can still lead to the solution, and then the hint's own.
    Board board;
    int sentBack = 0;
    Reason reason = Reason::LastBee;
    Cell cell{};
    /// The other places from which a bee would reach `cell`, in vain. For the last bee, the wrong cells from
    /// which a bee was sent back.
    CellSet ruledOut{};

    bool makesDrop() const { return reason != Reason::LastBee; }
};

/// As many of a level's solutions as a moment finds, and the first however long that takes.
Solutions solveForHints(const Level& level, const std::stop_token& stop = {});

/// Leads to the solution that keeps most of the board; there has to be one. On an empty board that is the
/// first solution's first drop.
Hint hintFor(const Board& board, const Solutions& solutions);

} // namespace petka::hive
