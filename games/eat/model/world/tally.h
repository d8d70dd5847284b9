#pragma once

#include "common/round/result.h"
#include "games/eat/model/world/species.h"

namespace petka::eat {

/// What the players have done in a World so far. A stage's extra goals can set limits on these counts.
struct Tally {
    int hits = 0; ///< The number of lives lost.
    int dashes = 0;
    int bites = 0;
    int poison = 0;
    int frenzy = 1;  ///< The highest score multiplier that has been reached.
    int quarry = 0;  ///< The number of eaten creatures of the species that the task names.
    int bounces = 0; ///< Bounces off a snail or a puffer.
    int jumps = 0;   ///< Jumps through a portal.
    int attacks = 0; ///< Attacks by a giant.
    int slowedTicks = 0;
    int carriedTicks = 0;
    int hiddenTicks = 0;
    std::array<int, kTraits.size()> eaten{}; ///< Indexed by Species.

    Counts counts() const;
    void fields(Fields saved);
};

} // namespace petka::eat
