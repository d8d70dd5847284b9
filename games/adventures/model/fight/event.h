#pragma once

#include "common/core/maths/geometry.h"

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
        Deflected, ///< the amount is 1 off an enemy, and 0 off a wall
        Broke,     ///< the amount is 1 for a cracked wall, and 0 for boxes
        Exploded,  ///< the amount is the radius
        Slammed,   ///< the amount is the radius
        Trapped,   ///< a hazard has defeated an enemy
        Mended,
        Rang,
        Spotted, ///< the amount is the lookout's room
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
