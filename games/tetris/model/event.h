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
        Won
    };
    Kind kind;
    Tetramino piece{};       ///< The piece after the event, if it concerns one; for Dropped, before.
    std::vector<int> rows{}; ///< The indices of the cleared rows.
    int count = 0;           ///< For Cleared, the points scored. See Kind for its other meanings.
    int side = 0;            ///< In a match, the player (0 or 1) in whose well it happened, or who won.
};
using Events = std::vector<Event>;

} // namespace petka::tetris
