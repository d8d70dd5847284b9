#pragma once

#include "games/eat/model/ball.h"
#include "games/eat/model/campaign/species.h"

#include <vector>

namespace petka::eat {

struct Event {
    enum class Kind {
        // In every mode.
        Ate,
        Outgrew,
        Eaten,
        Won,
        // In `endless`.
        NextStage,
        // In a stage.
        Dashed,
        Jumped, ///< through a portal
        Frenzy,
        Poisoned,
        Clinked,
        Split,
        Snapped, ///< one creature has eaten another
        Warned,
        Struck,
        Inked,
        YoungBitten,
        LowSecond,
        TimeUp
    };

    Kind kind;
    Ball ball{}; ///< the one that it happened to or by; of a creature, its place and size
    Species species = Species::Crumb;
    int points = 0;
};
using Events = std::vector<Event>;

} // namespace petka::eat
