#pragma once

#include "common/core/fields.h"

#include <cstdint>
#include <iterator>
#include <utility>

namespace petka {

using Seed = std::uint64_t;

/// Picks one of a seed's independent sequences, so that computer players and effects never disturb the rules.
/// Arrivals is for what has to come at the same time and place whatever the player does.
enum class Stream : std::uint64_t { Rules, Computer, Decoration, Arrivals };

/// Returns the seed for the item `index` of a series, such as a wave. Each item can be made on its own.
constexpr Seed seedOfItem(Seed series, std::size_t index) {
    return series * 1'000'003 + index;
}

/// A SplitMix64 generator that avoids the standard distributions, since they differ between libraries. Never
/// draw two numbers in one call's arguments, since C++ may evaluate them in any order.
class Random {
public:
    explicit Random(Seed seed, Stream stream = Stream::Rules);

    std::uint64_t next();
    /// Returns a number from 0 to `count` - 1.
    int below(int count);
    /// Returns a number from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }
    Vec pointIn(const Box& box);
    Vec pointInDisc(Fixed radius);
    /// Returns a unit vector at a random angle.
    Vec direction();

    template <typename Range>
    auto pick(const Range& range) {
        return range[below(static_cast<int>(std::size(range)))];
    }

    template <typename Range>
    void shuffle(Range&& range) {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last)
            std::swap(range[last], range[below(last + 1)]);
    }

    void fields(Fields saved) { saved.bits(state_); }
    bool operator==(const Random&) const = default;

private:
    Fixed fixedBetween(Fixed low, Fixed high);

    std::uint64_t state_;
};

} // namespace petka
