#pragma once

#include "common/core/stage/stage.h"
#include "games/tetris/model/board.h"
#include "games/tetris/model/computer_hands.h"

namespace petka::tetris {

struct Task {
    enum class Kind { Rows, Coins, Figure, Fours, Combos, Pieces, Last, Puzzle, Bury, Rival };

    Kind kind = Kind::Rows;
    /// The number to reach: seconds for Last, blocks for Figure, offers for Puzzle. Bury's is a piece limit.
    int amount = 0;
};

enum class Character { Freshman, Librarian, Roommate, Professor };

/// The parsed lines of a stage. See docs/exam-session.md.
struct Plan {
    Task task;
    BoardRules board;
    std::optional<int> limitSteps;
    std::optional<int> riseSteps; ///< The time between two rows of rubbish.
    std::optional<int> lampRows;  ///< The number of lit rows, from the top of the stack.
    /// The computer opponent in the tasks Bury and Rival. `manner` is how that opponent plays.
    Character character = Character::Freshman;
    Manner manner;
};

/// Parses the lines after a stage's `---`. Throws StageError.
Plan readPlan(const Stage& stage);

} // namespace petka::tetris
