#pragma once

#include "common/core/input/input.h"
#include "games/bubbles/model/court/gift.h"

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
        // Events of a Court.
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
        BossDazed,
        BossHit,
        BossWounded, ///< The hit that ends a phase of the fight.
        Moored,      ///< A bomb has stuck to the Airship.
        Returned,    ///< A dart has knocked a snowball back.
        // The second player's coming and going.
        Joined,
        Left,
        // Events of the contest.
        Spoiled,
        Dazed,
        WaveWon,
        GameOver, ///< A game has ended, and the match goes on.
        NextGame,
        // Events of `tricks`.
        Solved,
        Retried,
        GivenUp,
        NextTrick
    };

    Kind kind;
    Vec at{};       ///< Where the event happened, or where a shot was aimed.
    Fixed radius{}; ///< The radius of the popped balloon, blast, frost or boss's weak point.
    int hue = 0;
    int amount = 0; ///< The points scored.
    int combo = 1;  ///< For a pop: 1 for the first balloon of a shot, 2 for its second, and so on. For
                    ///< Retried: the balloons that were left.
    Seat seat = Seat::First; ///< The player who caused the event, or to whom it happened.
    bool together = false;   ///< For a pop: it came during the other player's chain, and counts double.
    Gift::Kind gift{};       ///< For GiftTaken.
};
using Events = std::vector<Event>;

} // namespace petka::bubbles
