#pragma once

#include "common/core/random.h"
#include "games/bubbles/model/tuning.h"

namespace petka::bubbles {

/// A circle that tapers along its two tangents to a tip, with a string below.
struct Balloon {
    Vec centre;
    Fixed radius;
    Vec velocity{}; ///< units a second
    int hue = 0;

    static Balloon launched(Fixed radius, Fixed unitsPerSecond, Random& random);

    /// Where the centre can be with all of the balloon, string included, inside the sky.
    Box range() const;
    /// One step, bouncing off the edges of the sky.
    void fly();
    /// Whether the drawn body is at this point.
    bool covers(Vec point) const;

    bool operator==(const Balloon&) const = default;
};

} // namespace petka::bubbles
