#pragma once

#include "games/tetris/model/tetramino.h"

#include <vector>

namespace petka::tetris {

struct Event {
    enum class Kind {
        Moved,
        Turned,
        Dropped,
        Locked,
        Cleared,
        Picked,
        LevelUp,
        Over,
        Swapped,
        Held,
        Combo,    ///< `count` consecutive pieces have cleared rows.
        Coins,    ///< The cleared rows held `count` coins.
        Sent,     ///< `count` grey rows were sent to the rival's well.
        Warned,   ///< Grey rows, from the rival or the stage, now wait to rise into the well.
        Rose,     ///< `count` grey rows have risen into the well from below.
        NextGame, ///< The next game of a match has begun.
        Won,
        TakenBack ///< `piece` has been lifted off the stack, and falls again.
    };
    Kind kind;
    Tetramino piece{};       ///< The piece concerned, if any: after a move or turn, but before a drop.
    std::vector<int> rows{}; ///< The indices of the cleared rows.
    int count = 0;           ///< The points scored for Cleared; for other kinds, what Kind says.
    int side = 0;            ///< In a match, whose well (0 or 1) it happened in; for Won, the winner.
};
using Events = std::vector<Event>;

} // namespace petka::tetris
