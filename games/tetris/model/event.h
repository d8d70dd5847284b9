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
        Sent,     ///< `count` rows of rubbish were sent to the rival.
        Warned,   ///< Rubbish from the rival is now waiting to enter the well.
        Rose,     ///< `count` rows of rubbish have entered the well.
        NextGame, ///< The next game of a match has begun.
        Won
    };
    Kind kind;
    Tetramino piece{};       ///< The piece after the event; for Dropped, before the drop.
    std::vector<int> rows{}; ///< The indices of the cleared rows.
    int count = 0;           ///< For Cleared, the points scored. See Kind for its other meanings.
    int side = 0;            ///< In a match, the side whose well the event happened in.
};
using Events = std::vector<Event>;

} // namespace petka::tetris
