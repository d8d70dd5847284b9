#pragma once

#include "common/core/maths/random.h"
#include "games/bubbles/model/tuning.h"

namespace petka::bubbles {

/// Reflects `centre` and `velocity` off any edge of `bounds` that the centre has crossed.
void bounceWithin(const Box& bounds, Vec& centre, Vec& velocity);

/// A balloon's shape is a circle that tapers along two tangents to a tip, with a string below.
struct Balloon {
    enum class Kind { Plain, Twin, Tough };

    Vec centre;
    Fixed radius;
    Vec velocity{}; ///< In units per second.
    int hue = 0;
    Kind kind = Kind::Plain;
    int inflateStepsLeft = 0; ///< Darts pass through the balloon until this is 0.

    static Balloon launched(Fixed radius, Fixed unitsPerSecond, Random& random);

    /// The area for the centre that keeps the whole balloon, string included, inside the sky.
    Box range() const;
    /// The velocity in a wind of `windPercent` of the balloon's own sideways speed; positive blows rightward.
    Vec velocityIn(int windPercent) const;
    void fly(int windPercent = 0);
    std::array<Balloon, 2> halves() const;
    bool covers(Vec point) const;

    void fields(Fields saved);
    bool operator==(const Balloon&) const = default;
};

} // namespace petka::bubbles
