#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/tuning.h"

namespace petka::adventures {

/// A floor area that shows a warning, then hurts: the points within `radius` of the segment `from`-`to`.
struct Hazard {
    enum class Type {
        Track, ///< A harmless mark of where an enemy is about to charge.
        Slam,
        Beam,
        Tack, ///< A drawing pin, which vanishes once it has hurt a player.
        // The types below hurt both players and enemies.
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
    Vec velocity{}; ///< In units per second. The hazard stays still until its warning ends.
    int age = 0;
    std::uint64_t struck = 0; ///< One bit for each enemy already hurt, by Enemy::tag.

    bool active() const { return age >= warningSteps; }
    bool over() const { return age >= warningSteps + activeSteps; }
    bool hurtsBothSides() const { return type >= Type::Blast; }
    Vec nearestTo(Vec point) const { return nearestOnSegment(from, to, point); }
    bool covers(Vec point, Fixed margin) const { return within(point, nearestTo(point), radius + margin); }
    void fields(Fields saved);
};

} // namespace petka::adventures
