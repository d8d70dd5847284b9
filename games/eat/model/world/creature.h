#pragma once

#include "common/core/fields.h"
#include "games/eat/model/world/species.h"
#include "games/eat/model/world/tuning.h"

#include <optional>

namespace petka::eat {

enum class Mood {
    Calm,
    Fleeing,
    Chasing,
    Warning,
    Striking, ///< The creature is carrying out the attack that it warned of.
    Resting,
    Dazed ///< The creature lies still, and cannot bite.
};

/// The strip of the world that an attack will sweep.
struct Lane {
    Vec from;
    Vec to;
    Fixed halfWidth;

    bool touches(Vec centre, Fixed radius) const {
        return within(centre, nearestOnSegment(from, to, centre), radius + halfWidth);
    }
};

/// One creature of a stage. It stays in Habitat::creatures after death, until a newborn takes its slot.
struct Creature {
    /// The special values of `prey`, which is otherwise the index of another creature.
    static constexpr int kNoPrey = -2;
    static constexpr int kPlayer = -1;

    Species species = Species::Crumb;
    int population = 0;
    bool alive = false;
    Vec centre{};
    Vec velocity{}; ///< In units per second.
    Vec desired{};  ///< The velocity that the creature is trying to reach.
    Vec home{};
    Vec aim{}; ///< The vector from the start of the creature's attack to its end.
    Fixed size{};
    int swellingPercent = 100;
    Mood mood = Mood::Calm;
    int moodTicks = 0; ///< The ticks left in the current mood.
    int strikes = 0;   ///< The attacks that a giant has begun since its last wound.
    int wounds = 0;    ///< The wounds that a giant has taken.
    Vec facing{1, 0};  ///< The unit vector along a giant's body, or toward the black hole's star.
    int prey = kNoPrey;
    int birthTicks = 0; ///< The ticks until a newborn can move, eat and be eaten.
    /// Counts up to kGraceTicks while the creature is larger than the player's ball, which it can then eat.
    int menaceTicks = 0;
    /// How long the creature has been hunting the young one that the player guards, up to kGraceTicks.
    int stalkTicks = 0;
    int chewTicks = 0;
    bool bumped = false; ///< Whether the creature has hit the terrain since its last decision.

    const Traits& traits() const { return traitsOf(species); }
    Fixed radius() const { return swellingPercent == 100 ? size : size * swellingPercent / 100; }
    bool solid() const { return alive && birthTicks == 0; }
    bool attacking() const { return mood == Mood::Warning || mood == Mood::Striking; }
    void setMood(Mood next, int ticks) {
        mood = next;
        moodTicks = ticks;
    }
    bool dazed() const { return mood == Mood::Dazed; }
    void daze(int ticks);
    /// Returns the strips that the creature's attack is about to sweep. It is empty outside the warning.
    std::vector<Lane> lanes() const;
    bool touches(Vec other, Fixed otherRadius) const;

    /// Saves or loads the creature. Loading rejects a `prey` index that is not below `creatureCount`.
    void fields(Fields saved, int creatureCount);
};

} // namespace petka::eat
