#pragma once

#include "games/hive/model/layout.h"

#include <stop_token>

namespace petka::hive {

struct SearchLimits {
    int solutions = 1000;   ///< The search stops once it has found more solutions than this.
    int trials = 1'000'000; ///< The most placements of a bee that the search may try.
    /// Skips every placement that fills too little for the other bees to finish. The solutions stay the same.
    /// `gradeInTenths` turns this off, since a person does not search that way.
    bool weighAllDrops = true;
    std::stop_token stop{}; ///< Ends the search at once, with an incomplete result.
};

struct Solutions {
    std::vector<Layout> layouts;
    bool complete = true;
    std::vector<Drop> first; ///< The drops of the first layout, in a winning order. Empty if unsolved.
    int trials = 0;

    int count() const { return static_cast<int>(layouts.size()); }
    bool unique() const { return complete && count() == 1; }
};

/// Finds the solutions that can be played without lifting a bee. Swapping equal bees makes no new one.
Solutions solve(const Level& level, const SearchLimits& limits = {});

int forcedPairs(const Level& level);

/// The level's difficulty. It rises by about ten when the search needed doubles; see docs/hive-levels.md.
int gradeInTenths(const Level& level);

} // namespace petka::hive
