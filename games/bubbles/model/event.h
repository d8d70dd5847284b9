#pragma once

#include "common/core/maths/geometry.h"

#include <vector>

namespace petka::bubbles {

struct Event {
    enum class Kind {
        // Events of every mode.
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
    Fixed radius{}; ///< The radius of the balloon, the blast or the frost.
    int hue = 0;
    /// The points for a hit, or the Gift::Kind of a gift.
    int amount = 0;
    int combo = 1; ///< 1 for the first balloon that a shot pops, 2 for the second, and so on.
};
using Events = std::vector<Event>;

} // namespace petka::bubbles
