#pragma once

#include "common/core/maths/random.h"
#include "games/bubbles/model/tuning.h"

namespace petka::bubbles {

/// Bounces a centre that has left `room` back into it.
void bounceWithin(const Box& room, Vec& centre, Vec& velocity);

/// A circle that tapers along its two tangents to a tip, with a string below.
struct Balloon {
    enum class Kind { Plain, Twin, Tough };

    Vec centre;
    Fixed radius;
    Vec velocity{}; ///< units a second
    int hue = 0;
    Kind kind = Kind::Plain;
    int inflateStepsLeft = 0; ///< darts pass through it until then

    static Balloon launched(Fixed radius, Fixed unitsPerSecond, Random& random);

    /// Where the centre can be with all of the balloon, string included, inside the sky.
    Box range() const;
    /// The wind blows to the right when above 0. It never turns a balloon round, so none is pinned to an
    /// edge.
    Vec velocityIn(int windPercent) const;
    /// One step, bouncing off the edges of the sky.
    void fly(int windPercent = 0);
    /// The two smaller balloons that a popped twin splits into.
    std::array<Balloon, 2> halves() const;
    /// Whether the drawn body is at this point.
    bool covers(Vec point) const;

    void fields(Fields saved);
    bool operator==(const Balloon&) const = default;
};

} // namespace petka::bubbles
