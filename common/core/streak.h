#pragma once

#include "common/core/fields.h"

#include <algorithm>

namespace petka {

/// Hits, one after another. They raise the multiplier of the points, and a miss resets it.
class Streak {
public:
    static constexpr int kHitsPerStep = 3;
    static constexpr int kHighestMultiplier = 5;

    int multiplier() const { return 1 + hits_ / kHitsPerStep; }
    void hit() { hits_ = std::min(hits_ + 1, kLongest); }
    void miss() { hits_ = 0; }

    void fields(Fields saved) { saved.number(hits_, 0, kLongest); }

private:
    static constexpr int kLongest = kHitsPerStep * (kHighestMultiplier - 1);

    int hits_ = 0;
};

} // namespace petka
