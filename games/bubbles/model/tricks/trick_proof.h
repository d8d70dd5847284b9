#pragma once

#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

/// A throw that pops every balloon of a trick shot.
struct Solution {
    /// A person's error: the throw succeeds even if it is this far off, in both ways at once.
    static constexpr Fixed kSlackDegrees = Fixed::ratio(3, 2);
    static constexpr Fixed kSlackUnits = 3;

    Fixed x; ///< Where to stand.
    Fixed degreesFromLeft;
    int windowDegrees = 0; ///< The width of the fan of directions that succeed from `x`.
};

/// Whether one throw from `x` pops every target of the plan's first wave, and no friend.
bool clears(const Plan& plan, Fixed x, Fixed degreesFromLeft);
/// Searches for the throw with the widest window, and plays it out at each extreme of its slack. Returns
/// nothing if that fails, or if the window is not from `leastDegrees` to `mostDegrees` wide.
std::optional<Solution> solve(const Plan& plan, int leastDegrees, int mostDegrees);

} // namespace petka::bubbles
