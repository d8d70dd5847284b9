#pragma once

#include "games/hive/model/layout.h"

#include <stop_token>

namespace petka::hive {

struct SearchLimits {
    int solutions = 1000;   ///< the search stops on finding one more than this
    int trials = 1'000'000; ///< trial drops; a few seconds' work
    /// Rules out, without trying it, every drop that fills too little for the other bees to make up.
    /// It changes no count. A person does not weigh all drops at once, so the grader turns it off.
    bool weighAllDrops = true;
    std::stop_token stop{}; ///< ends the search at once, as incomplete
};

struct Solutions {
    std::vector<Layout> layouts;
    bool complete = true;
    std::vector<Drop> first; ///< the first layout in a winning order; empty if there is none
    int trials = 0;

    int count() const { return static_cast<int>(layouts.size()); }
    bool unique() const { return complete && count() == 1; }
};

/// Counts the full layouts that drops alone can reach. Equal bees are interchangeable.
Solutions solve(const Level& level, const SearchLimits& limits = {});

/// How many pairs of bees in the first solution have to be dropped in one order.
int forcedPairs(const Level& level);

/// How much reasoning a level takes, in tenths; ten more is twice the work. See docs/hive-levels.md.
int gradeInTenths(const Level& level);

} // namespace petka::hive
