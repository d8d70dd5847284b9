#pragma once

#include "games/hive/model/board.h"
#include "games/hive/model/timed/plan.h"

namespace petka::hive {

/// One comb of a timed stage, as the player finds it, with the best answer.
struct Problem {
    Board start;
    /// The drops that do the task best, in order. In the task Mend, the bee has to be lifted first.
    std::vector<Drop> answer;
    CellSet rings{};
    int mostCells = 0;   ///< In the tasks Cover and Rings, the cells that `answer` fills.
    int solverSteps = 1; ///< How many drops the graded solver tries before it has the answer.
};

/// Makes the problem that is nearest to the plan's grade, out of a limited number of tries.
Problem makeProblem(const Plan& plan, Random& random);

/// Lists the legal drops of the bees that are in the tray.
std::vector<Drop> legalDrops(const Board& board);

} // namespace petka::hive
