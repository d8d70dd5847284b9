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
    /// The parts that stop darts. The boss's main picture is placed on the first part.
    std::vector<Part> hull;
    /// The remaining weak points. Only the first can be damaged, and only while `Boss::open` is true.
    std::vector<Part> weakPoints;
};

struct BossKind {
    std::string_view id;
    /// How many weak points the boss has. Clearing a wave of balloons exposes the next one.
    int weakPoints;
    int hitsPerWeakPoint;
    int stepsBetweenAttacks;
    BossShape (*shapeOf)(const Boss&);
    /// Returns the missiles of the boss's next attack on the player, who stands at `x`.
    std::vector<Missile> (*attackOf)(const Boss&, Fixed x, Random&);
};

extern const BossKind kAirship;
extern const BossKind kEel;
extern const BossKind kSnowman;
inline constexpr std::array kBossKinds{&kAirship, &kEel, &kSnowman};

/// A stage's boss. Its position depends only on `clockSteps`, which stops while it warns of an attack.
struct Boss {
    const BossKind* kind = &kAirship;
    int clockSteps = 0;
    int hits = 0;
    int attacks = 0;
    int stepsToAttack = stepsInSeconds(3);
    int stillSteps = 0;
    /// True while a weak point can be hit: from when a wave's balloons are popped until that point is lost.
    bool open = false;

    int weakPointsLost() const { return hits / kind->hitsPerWeakPoint; }
    bool beaten() const { return weakPointsLost() == kind->weakPoints; }
    BossShape shape() const { return kind->shapeOf(*this); }
    /// The angle in degrees that a rotation at this speed has reached after `clockSteps`.
    Fixed turn(int degreesPerSecond) const;
    void move(int steps = 1);
    /// Call once per step. Returns the missiles if an attack begins, and otherwise an empty list.
    std::vector<Missile> attack(Fixed travellerX, Random& random);

    void fields(Fields saved);
};

} // namespace petka::bubbles
