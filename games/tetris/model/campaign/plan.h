#pragma once

#include "common/core/stage/stage.h"
#include "games/tetris/model/board.h"
#include "games/tetris/model/computer_hands.h"

namespace petka::tetris {

struct Task {
    enum class Kind { Rows, Coins, Figure, Fours, Combos, Pieces, Last, Puzzle, Bury, Rival };

    Kind kind = Kind::Rows;
    /// The seconds to last, the par of Bury, the blocks of a figure, a puzzle's offers, or else how many.
    int amount = 0;
};

enum class Character { Freshman, Librarian, Roommate, Professor };

/// A stage's own lines, read. See docs/tetris-stages.md.
struct Plan {
    std::string source;
    Task task;
    BoardRules board;
    std::optional<int> limitSteps;
    std::optional<int> riseSteps; ///< between two rows of rubbish
    std::optional<int> lampRows;  ///< that are lit, from the top of the stack
    /// Who is to be beaten or buried, and how they play.
    Character character = Character::Freshman;
    Manner manner;
};

/// Throws StageError.
Plan readPlan(const Stage& stage);

} // namespace petka::tetris
