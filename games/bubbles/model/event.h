#pragma once

#include "common/core/maths/geometry.h"

#include <vector>

namespace petka::bubbles {

struct Event {
    enum class Kind {
        // Events that are not particular to darts or to the campaign.
        Shot,
        Popped,
        Dented,
        NextWave,
        LowSecond,
        Won,
        Lost,
        // Events of the marathon and the campaign.
        Missed,
        NoDart,
        Reloaded,
        // Events of the campaign only.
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
    Vec at{};       ///< Where the event happened, or where a shot was aimed.
    Fixed radius{}; ///< The radius of the popped balloon, blast, frost or boss's weak point.
    int hue = 0;
    /// The points scored. For GiftTaken it holds the Gift::Kind instead.
    int amount = 0;
    int combo = 1; ///< For a pop: 1 for the first balloon of a shot, 2 for its second, and so on.
};
using Events = std::vector<Event>;

} // namespace petka::bubbles
