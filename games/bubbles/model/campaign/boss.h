#pragma once

#include "common/core/maths/random.h"
#include "games/bubbles/model/campaign/missile.h"

#include <string_view>

namespace petka::bubbles {

struct Boss;

/// A round piece of a boss.
struct Part {
    Vec centre;
    Fixed radius;
};

/// Where a boss is at one moment.
struct BossShape {
    /// These stop darts. The first is the boss's own place, for painting.
    std::vector<Part> hull;
    /// Those that are left. Only the first can be hit, and only while the boss is open.
    std::vector<Part> weakPoints;
};

/// What one boss has of its own. Each is defined in a file of its name.
struct BossKind {
    std::string_view id;
    /// A stage gives it one wave of guards for each.
    int weakPoints;
    int hitsPerWeakPoint;
    int stepsBetweenAttacks;
    BossShape (*shapeOf)(const Boss&);
    /// Its next attack on a traveller who stands at `x`.
    std::vector<Missile> (*attackOf)(const Boss&, Fixed x, Random&);
};

extern const BossKind kAirship;
extern const BossKind kEel;
extern const BossKind kSnowman;
inline constexpr std::array kBossKinds{&kAirship, &kEel, &kSnowman};

/// A boss moves by its clock alone, and stands still while it announces an attack.
struct Boss {
    const BossKind* kind = &kAirship;
    int clockSteps = 0;
    int hits = 0;
    int attacks = 0;
    int stepsToAttack = stepsInSeconds(3);
    int stillSteps = 0;
    /// Its guards are gone, so a weak point can be hit.
    bool open = false;

    int weakPointsLost() const { return hits / kind->hitsPerWeakPoint; }
    bool beaten() const { return weakPointsLost() == kind->weakPoints; }
    BossShape shape() const { return kind->shapeOf(*this); }
    /// The angle of something that the boss's clock turns at this speed.
    Fixed turn(int degreesPerSecond) const;
    void move(int steps = 1);
    /// Call once a step. Empty unless an attack begins.
    std::vector<Missile> attack(Fixed travellerX, Random& random);

    void fields(Fields saved);
};

} // namespace petka::bubbles
