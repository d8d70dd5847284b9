#pragma once

#include "common/core/stage/stage.h"
#include "games/tetris/model/board.h"
#include "games/tetris/model/computer_hands.h"

namespace petka::tetris {

struct Task {
    enum class Kind { Rows, Coins, Figure, Fours, Combos, Pieces, Last, Puzzle, Bury, Rival, Versus };

    Kind kind = Kind::Rows;
    /// The count to reach, such as seconds for Last. For Bury and Puzzle it is the limit on pieces.
    int amount = 0;
};

enum class Character { Freshman, Librarian, Roommate, Professor };

/// The task and rules of one campaign stage, as read from its file. See docs/exam-session.md.
struct Plan {
    Conditions conditions;
    Task task;
    BoardRules board;
    std::optional<int> limitSteps;
    std::optional<int> riseSteps; ///< The steps between grey rows that rise from below, if any do.
    std::optional<int> lampRows;  ///< If set, only this many top rows of the stack are visible.
    /// The computer opponent in the tasks Bury and Rival.
    Character character = Character::Freshman;
    Manner manner;
};

/// Parses the part of a stage's file below its `---` line. Throws StageError if that part is faulty.
Plan readPlan(const Stage& stage);
/// Throws StageError if the stage's task can never be done.
void checkTask(const Stage& stage);

} // namespace petka::tetris
