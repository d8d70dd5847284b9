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
        Combo,    ///< `count` pieces running have cleared rows
        Coins,    ///< `count` were in the cleared rows
        Sent,     ///< `count` rows of rubbish are on their way to the rival
        Warned,   ///< rubbish has begun to wait
        Rose,     ///< `count` rows of rubbish have come in
        NextGame, ///< of a match
        Won
    };
    Kind kind;
    Tetramino piece{};       ///< where it is; for a drop, where it was
    std::vector<int> rows{}; ///< that were cleared
    int count = 0;           ///< for cleared rows, their points
    int side = 0;            ///< in a match, whose well it is in
};
using Events = std::vector<Event>;

} // namespace petka::tetris
