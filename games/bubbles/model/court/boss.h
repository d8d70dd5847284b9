#pragma once

#include "common/core/maths/random.h"
#include "games/bubbles/model/court/missile.h"
#include "games/bubbles/model/court/tally.h"
#include "games/bubbles/model/court/tour_dart.h"
#include "games/bubbles/model/event.h"

#include <string_view>

namespace petka::bubbles {

struct Air;
struct Boss;

struct Part {
    Vec centre;
    Fixed radius;

    bool reaches(Vec point, Fixed margin = 0) const { return within(point, centre, radius + margin); }
};

struct BossShape {
    /// The parts that stop darts. The boss's main picture is placed on the first part.
    std::vector<Part> hull;
    /// The parts in which a dart does some good at this moment.
    std::vector<Part> weakPoints{};
    /// The parts that darts slip past.
    std::vector<Part> slippery{};

    bool hullReaches(Vec point, Fixed margin = 0) const {
        return std::ranges::any_of(hull, [&](const Part& part) { return part.reaches(point, margin); });
    }
};

/// What the rules of a boss may change.
struct BossFight {
    Boss& boss;
    Air& air;
    Tally& tally;
    Events& events;

    /// Counts a hit on the boss at `at`, unless the boss is beaten already.
    void wound(Vec at) const;
};

/// The rules of one boss. Each is beaten in its own way.
struct BossKind {
    std::string_view id;
    int stepsBetweenAttacks = 0;
    BossShape (*shapeOf)(const Boss&) = nullptr;
    /// Returns the missiles of the boss's next attack on a player who stands at `x`.
    std::vector<Missile> (*attackOf)(const Boss&, Fixed x, Random&) = nullptr;
    /// Does whatever else happens in a step of this fight.
    void (*act)(const BossFight&) = nullptr;
    /// Returns true if the dart has hit something of this fight, which ends its flight. May be null.
    bool (*answerDart)(const BossFight&, const TourDart&, Fixed reach) = nullptr;
    /// Null for a boss whom bombs do not hurt.
    void (*answerBlast)(const BossFight&, Vec centre) = nullptr;
};

extern const BossKind kAirship;
extern const BossKind kEel;
extern const BossKind kSnowman;
inline constexpr std::array kBossKinds{&kAirship, &kEel, &kSnowman};

/// A stage's boss. Its path depends only on `clockSteps`, which stops while it warns of an attack.
struct Boss {
    /// Each phase begins with the stage's next wave.
    static constexpr int kPhases = 4;
    static constexpr int kHitsPerPhase = 6;
    static constexpr int kHits = kPhases * kHitsPerPhase;

    const BossKind* kind = &kAirship;
    int clockSteps = 0;
    int hits = 0;
    int attacks = 0;
    int stepsToAttack = stepsInSeconds(3);
    int stillSteps = 0;
    int dazedSteps = 0;   ///< A dazed boss moves at half speed, and does not attack.
    int stepsToBombs = 1; ///< The wait until the town sends the next bombs up to the Airship.

    /// Returns the phase of the fight, counted from 0.
    int phase() const { return std::min(kPhases - 1, hits / kHitsPerPhase); }
    bool beaten() const { return hits == kHits; }
    BossShape shape() const { return kind->shapeOf(*this); }
    /// The angle in degrees that a rotation at this speed has reached after `clockSteps`.
    Fixed turn(int degreesPerSecond) const;
    void move(int steps = 1);
    /// Returns the boss as it will be after `steps`, if it does not attack meanwhile.
    Boss after(int steps) const;
    /// Call once per step. Returns the missiles if an attack begins, and otherwise an empty list.
    std::vector<Missile> attack(Fixed travellerX, Random& random);

    void fields(Fields saved);
};

} // namespace petka::bubbles
