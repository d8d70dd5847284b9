#pragma once

#include "common/core/maths/geometry.h"
#include "games/adventures/model/boons/boon.h"

#include <vector>

namespace petka::adventures {

struct Event {
    enum class Kind {
        Fired, ///< A player has fired; `amount` is the Weapon, cast to int.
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
        Deflected, ///< `amount` is 1 if a shot hit a shielded enemy, and 0 if it hit a wall.
        Broke,     ///< `amount` is 1 for a cracked wall, and 0 for boxes.
        Exploded,  ///< `amount` is the blast's radius.
        Slammed,   ///< Something heavy has struck; `amount` is the impact's radius.
        Trapped,   ///< A hazard has defeated an enemy.
        Mended,
        Rang,
        Spotted, ///< `amount` is the index of the lookout's room.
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
        TookWeapon, ///< `amount` is the Weapon picked up, cast to int.
        TookClock,  ///< `amount` is the seconds added to the time limit.
        FoundSecret,
        StationDone,
        Gust,
        Fell,
        Returned,
        Arced,    ///< A hit has jumped to `at` from `from`.
        Splashed, ///< A player's shot or wave has burst; `amount` is the radius.
        TookBoon, ///< `amount` is the index of the upgrade in allBoons().
        Combined, ///< `amount` is the index of the combination in allCombinations().
        TookCoins,
        Refused ///< A player cannot pay for an offer.
    };
    Kind kind;
    Vec at{};
    int amount = 0; ///< The points or health gained or lost, unless the comment on the Kind says otherwise.
    Vec from{};
};
using Events = std::vector<Event>;

/// Returns the upgrade or the combination that the event has brought, or null.
inline const Boon* boonIn(const Event& event) {
    if (event.kind == Event::Kind::Combined)
        return allCombinations()[event.amount];
    return event.kind == Event::Kind::TookBoon ? allBoons()[event.amount] : nullptr;
}

inline int pointsIn(const Events& events) {
    int points = 0;
    for (const Event& event : events)
        if (event.kind == Event::Kind::Killed || event.kind == Event::Kind::FoundSecret ||
            event.kind == Event::Kind::StationDone)
            points += event.amount;
    return points;
}

} // namespace petka::adventures
