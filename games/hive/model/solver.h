#pragma once

#include "games/hive/model/layout.h"

#include <stop_token>

namespace petka::hive {

struct SearchLimits {
    int solutions = 1000;   ///< The search stops once it has found more solutions than this.
    int trials = 1'000'000; ///< The most trial drops. The default takes a few seconds.
    /// Prunes every drop that fills too little for the other bees to finish the comb. The solutions stay the
    /// same. A person does not weigh all drops at once, so `gradeInTenths` turns this off.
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

/// Finds the layouts that fill the comb and that drops alone can reach. Equal bees are interchangeable.
Solutions solve(const Level& level, const SearchLimits& limits = {});

int forcedPairs(const Level& level);

/// The level's difficulty. Ten more means twice the reasoning; see docs/hive-levels.md.
int gradeInTenths(const Level& level);

} // namespace petka::hive
