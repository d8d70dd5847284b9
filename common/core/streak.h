#pragma once

#include "common/core/fields.h"

#include <algorithm>

namespace petka {

/// Counts consecutive hits, which raise the score multiplier, until `miss` resets the count.
class Streak {
public:
    static constexpr int kHitsPerMultiplier = 3;
    static constexpr int kHighestMultiplier = 5;

    int multiplier() const { return 1 + hits_ / kHitsPerMultiplier; }
    void hit() { hits_ = std::min(hits_ + 1, kLongest); }
    void miss() { hits_ = 0; }

    void fields(Fields saved) { saved.number(hits_, 0, kLongest); }

private:
    static constexpr int kLongest = kHitsPerMultiplier * (kHighestMultiplier - 1);

    int hits_ = 0;
};

} // namespace petka
