#pragma once

#include "common/core/maths/geometry.h"

#include <vector>

namespace petka::bubbles {

struct Event {
    enum class Kind {
        // In every mode.
        Shot,
        Popped,
        Dented,
        NextWave,
        LowSecond,
        Won,
        Lost,
        // Wherever darts are thrown.
        Missed,
        NoDart,
        Reloaded,
        // In a stage.
        Splashed,
        Blast,
        Frost,
        Dodged,
        Bounced,
        Glanced,
        BoardBroken,
        Warned,
        Landed,
        Shattered,
        GiftTaken,
        ShieldLost,
        Hurt,
        FriendPopped,
        Escaped,
        BossOpened,
        BossHit,
        WeakPointLost
    };

    Kind kind;
    Vec at{};       ///< where it happened, or where a shot was aimed
    Fixed radius{}; ///< of the balloon, the blast or the frost
    int hue = 0;
    /// The points of a hit, or the make of a gift.
    int amount = 0;
    int combo = 1; ///< 1 for the first balloon that a shot has popped, 2 for the second...
};
using Events = std::vector<Event>;

} // namespace petka::bubbles
