#pragma once

#include "common/core/stage/stage.h"
#include "games/hive/model/making/generator.h"

namespace petka::hive {

/// What the player does with each comb of a timed stage.
enum class Task {
    Solve,  ///< Fill the comb. Bees may be lifted again.
    Mend,   ///< Fill a comb on which one of the bees stands on a wrong cell.
    Finish, ///< Fill the comb with one more drop, choosing among three bees.
    Cover,  ///< Fill as much as possible of a comb that is too large for its bees.
    Rings,  ///< Drop one bee so that its honey reaches all the ringed cells.
    Level   ///< Fill one given comb by whole moves. This is how a puzzle is replayed.
};

/// A timed stage of The Hive: a task and a grade, from which a seed makes the combs. See docs/cup-events.md.
struct Plan {
    static constexpr int kMostCombs = 99;

    Conditions conditions{};
    Task task = Task::Solve;
    Recipe recipe{};
    /// For Cover and Rings, the cells that the best drops fill. Otherwise the solver's grade, in tenths.
    int grade = 20;
    int combs = kMostCombs;
    Level level{}; ///< The comb of the task Level.

    /// Whether a bee that has landed may be lifted again.
    bool allowsLifting() const { return task <= Task::Mend; }
};

/// Parses the part of a stage's file below its `---` line. Throws StageError if that part is faulty.
Plan readPlan(const Stage& stage);
/// Returns the stage with the task Level for this level.
Stage stageOf(const Level& level);

} // namespace petka::hive
