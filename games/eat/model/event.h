#pragma once

#include "games/eat/model/ball.h"
#include "games/eat/model/campaign/species.h"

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
        // Events of the campaign only.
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
        Spared ///< A larger ball has cost one of the lives that an aid gave, and has burst.
    };

    Kind kind;
    Ball ball{}; ///< The position and size of the ball or creature that the event is about.
    Species species = Species::Crumb;
    int points = 0;
};
using Events = std::vector<Event>;

} // namespace petka::eat
