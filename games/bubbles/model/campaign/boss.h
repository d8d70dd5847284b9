#pragma once

#include "common/core/maths/random.h"
#include "games/bubbles/model/campaign/missile.h"

#include <string_view>

namespace petka::bubbles {

struct Boss;

struct Part {
    Vec centre;
    Fixed radius;
};

struct BossShape {
    /// The parts that stop darts. The boss is painted at the first part.
    std::vector<Part> hull;
    /// The remaining weak points. Only the first can be hit, and only while the boss is open.
    std::vector<Part> weakPoints;
};

struct BossKind {
    std::string_view id;
    /// The stage sends one wave of guard balloons for each weak point.
    int weakPoints;
    int hitsPerWeakPoint;
    int stepsBetweenAttacks;
    BossShape (*shapeOf)(const Boss&);
    /// Returns the missiles of the boss's next attack on a traveller who stands at `x`.
    std::vector<Missile> (*attackOf)(const Boss&, Fixed x, Random&);
};

extern const BossKind kAirship;
extern const BossKind kEel;
extern const BossKind kSnowman;
inline constexpr std::array kBossKinds{&kAirship, &kEel, &kSnowman};

/// A boss's position depends only on its clock, which stops while the boss announces an attack.
struct Boss {
    const BossKind* kind = &kAirship;
    int clockSteps = 0;
    int hits = 0;
    int attacks = 0;
    int stepsToAttack = stepsInSeconds(3);
    int stillSteps = 0;
    /// True while the guard balloons are gone, so that a weak point can be hit.
    bool open = false;

    int weakPointsLost() const { return hits / kind->hitsPerWeakPoint; }
    bool beaten() const { return weakPointsLost() == kind->weakPoints; }
    BossShape shape() const { return kind->shapeOf(*this); }
    /// The angle in degrees that a rotation at this speed has reached by the boss's clock.
    Fixed turn(int degreesPerSecond) const;
    void move(int steps = 1);
    /// Call once per step. Returns the missiles if an attack begins, and otherwise an empty list.
    std::vector<Missile> attack(Fixed travellerX, Random& random);

    void fields(Fields saved);
};

} // namespace petka::bubbles
