#pragma once

#include "games/hive/model/layout.h"

#include <stop_token>

namespace petka::hive {

struct SearchLimits {
    int solutions = 1000;   ///< The search stops once it has found more solutions than this.
    int trials = 1'000'000; ///< The most placements of a bee that the search may try.
    /// Whether to save trials by skipping drops that leave more empty cells than the other bees could fill.
    bool weighAllDrops = true;
    std::stop_token stop{}; ///< Ends the search at once, with an incomplete result.
};

struct Solutions {
    std::vector<Layout> layouts;
    bool complete = true;
    std::vector<Drop> first; ///< The drops of `layouts[0]`, in a winning order. Empty if there is none.
    int trials = 0;

    int count() const { return static_cast<int>(layouts.size()); }
    bool unique() const { return complete && count() == 1; }
};

/// Finds, within `limits`, the solutions that need no bee lifted, treating equal bees as interchangeable.
Solutions solve(const Level& level, const SearchLimits& limits = {});

int forcedPairs(const Level& level);

/// Returns a difficulty score, which rises by about ten each time the solver's trials per solution double.
int gradeInTenths(const Level& level);

} // namespace petka::hive
