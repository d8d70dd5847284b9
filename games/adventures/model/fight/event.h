#pragma once

#include "common/core/geometry.h"

#include <vector>

namespace petka::adventures {

struct Event {
    enum class Kind {
        Fired, ///< the amount is the weapon
        Struck,
        Killed,
        Hurt,
        Drank,
        ExitOpened,
        Entered,
        Signalled,
        Volley,
        EnemyFired,
        Parried,
        WaveCleared,
        Upgraded,
        Won,
        Lost,
        Deflected,
        Broke,
        Exploded,
        Slammed,
        Trapped, ///< a hazard has defeated an enemy
        Mended,
        Rang,
        Spotted,
        Dodged,
        Vaulted,
        Switched,
        Joined,
        Left,
        Revived,
        WardHurt,
        DoorsShut,
        RoomCleared,
        Unlocked,
        Took,
        TookWeapon, ///< the amount is the weapon
        TookClock,  ///< the amount is in seconds
        FoundSecret,
        StationDone,
        Gust,
        Fell,
        Returned
    };
    Kind kind;
    Vec at{};
    int amount = 0; ///< of points or health, unless the kind says otherwise
};
using Events = std::vector<Event>;

inline int pointsIn(const Events& events) {
    int points = 0;
    for (const Event& event : events)
        if (event.kind == Event::Kind::Killed || event.kind == Event::Kind::FoundSecret ||
            event.kind == Event::Kind::StationDone)
            points += event.amount;
    return points;
}

} // namespace petka::adventures
