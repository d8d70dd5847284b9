#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/tuning.h"

namespace petka::adventures {

/// A part of the floor that is marked first, and then hurts: all within `radius` of the line between two
/// points, which may be one.
struct Hazard {
    enum class Type {
        Track, ///< only shows where an enemy is about to charge
        Slam,
        Beam,
        Tack, ///< is gone once it has hurt
        // These hurt both sides.
        Blast,
        Car,
        Sparks,
        Press
    };

    Type type = Type::Slam;
    Vec from;
    Vec to;
    Fixed radius;
    int warningSteps = 0;
    int activeSteps = 1;
    int damage = 0;
    Vec velocity{}; ///< while it is active
    int age = 0;
    std::uint64_t struck = 0; ///< the tags of the enemies that it has hurt

    bool active() const { return age >= warningSteps; }
    bool over() const { return age >= warningSteps + activeSteps; }
    bool hurtsBothSides() const { return type >= Type::Blast; }
    Vec nearestTo(Vec point) const { return nearestOnSegment(from, to, point); }
    bool covers(Vec point, Fixed margin) const { return within(point, nearestTo(point), radius + margin); }
    void fields(Fields saved);
};

} // namespace petka::adventures
