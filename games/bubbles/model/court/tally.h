#pragma once

#include "common/round/result.h"

namespace petka::bubbles {

/// What a Court counts, and a stage's extra goals can set limits on.
enum class Count {
    Hits, ///< Lives lost.
    Misses,
    Darts,
    Gifts,
    Chain, ///< The most balloons that one throw has popped, including by chain reaction.
    Pops,
    Banks,   ///< Pops by a dart that has bounced.
    Bends,   ///< Pops by a dart that a fan has blown.
    Blasted, ///< Pops by a bomb.
    Crushed, ///< Pops by a sandbag or an icicle.
    Needled, ///< Pops by a needle.
    Iced,    ///< Pops of frozen balloons.
    Boards,  ///< Boards broken.
    Hearts,  ///< Friend balloons popped.
    Escapes, ///< Lanterns that reached the top.
    Crowd,   ///< The most water balloons that were in the air at once.
    Wasted,  ///< Bombs that burst too far from the Airship.
    Spits,   ///< Times that the Eel has spat.
    Landed   ///< Snowballs that were not returned.
};

class Tally {
public:
    int operator[](Count count) const { return counts_[static_cast<std::size_t>(count)]; }
    int& operator[](Count count) { return counts_[static_cast<std::size_t>(count)]; }
    void raiseTo(Count count, int least) { (*this)[count] = std::max((*this)[count], least); }

    Counts counts() const {
        Counts named;
        for (std::size_t index = 0; index < kNames.size(); ++index)
            named[kNames[index]] = counts_[index];
        return named;
    }

    void fields(Fields saved) {
        for (std::size_t index = 0; index < kNames.size(); ++index)
            saved[kNames[index]].number(counts_[index], 0, kMostPoints);
    }

private:
    /// The names in a stage's file, in the order of Count.
    static constexpr std::array kNames{
        "hits",    "misses", "darts",  "gifts",  "chain",   "pops",  "banks",  "bends", "blasted", "crushed",
        "needled", "iced",   "boards", "hearts", "escapes", "crowd", "wasted", "spits", "landed"};
    static_assert(kNames.size() == static_cast<std::size_t>(Count::Landed) + 1);

    std::array<int, kNames.size()> counts_{};
};

} // namespace petka::bubbles
