#pragma once

#include "common/core/input/input.h"
#include "games/eat/model/ball.h"
#include "games/eat/model/world/species.h"

#include <vector>

namespace petka::eat {

struct Event {
    enum class Kind {
        // Events of both the modes and the campaign.
        Ate,
        Outgrew,
        Eaten,
        Won,
        // Events of the `endless` mode only.
        NextStage,
        // Events of a World only.
        Dashed,
        Jumped, ///< The ball has gone through a portal.
        Frenzy,
        Poisoned,
        Clinked,
        Split,
        Snapped, ///< One creature has eaten another.
        Warned,
        Struck,
        Inked,
        YoungBitten,
        LowSecond,
        TimeUp,
        // An event of the modes only.
        Spared, ///< A larger ball has cost one of the lives that an aid gave, and has burst.
        // Events of a World only.
        OutgrewKind, ///< The ball can now eat every creature of a population that was a threat.
        Dazed,
        Wounded,
        Beaten, ///< A giant has taken its last wound.
        Shielded,
        Licked, ///< The tongue has caught something.
        Sparked,
        // Events of `evolution` only.
        Offered,
        Pointed, ///< Another of the offered mutations is selected.
        Mutated,
        GiantCame,
        NextRealm,
        // Events of an arena only.
        Bumped,
        Swallowed, ///< The ball of `seat` has eaten the other ball.
        Treat,
        GameOver,
        NextGame,
        Lost
    };

    Kind kind;
    Ball ball{}; ///< The position and size of the ball or creature that the event is about.
    Species species = Species::Crumb;
    int points = 0; ///< What the event adds to the score.
    Seat seat = Seat::First;
};
using Events = std::vector<Event>;

} // namespace petka::eat
