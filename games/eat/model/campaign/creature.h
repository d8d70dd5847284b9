#pragma once

#include "common/core/fields.h"
#include "games/eat/model/campaign/species.h"
#include "games/eat/model/campaign/tuning.h"

#include <optional>

namespace petka::eat {

enum class Mood {
    Calm,
    Fleeing,
    Chasing,
    Warning,  ///< it shows what it is about to do
    Striking, ///< a charge, a lunge, a swelling, or a giant's own attack
    Resting
};

/// The strip that a strike will sweep.
struct Lane {
    Vec from;
    Vec to;
    Fixed halfWidth;

    bool touches(Vec centre, Fixed radius) const {
        return within(centre, nearestOnSegment(from, to, centre), radius + halfWidth);
    }
};

/// One place in a population. It keeps that place while it is dead, and is born into it again.
struct Creature {
    /// Values of `prey` besides the place of another creature.
    static constexpr int kNoPrey = -2;
    static constexpr int kPlayer = -1;
    static constexpr int kReachTicks = ticksInMs(900);

    Species species = Species::Crumb;
    int population = 0;
    bool alive = false;
    Vec centre{};
    Vec velocity{}; ///< units a second
    Vec wish{};     ///< the velocity that it swims for
    Vec home{};
    Vec aim{}; ///< from where its strike starts to where it ends
    Fixed size{};
    int swellingPercent = 100;
    Mood mood = Mood::Calm;
    int moodTicks = 0; ///< left
    int strikes = 0;   ///< in a row
    int prey = kNoPrey;
    int birthTicks = 0; ///< left
    /// How long it has been larger than the ball, up to kGraceTicks.
    int menaceTicks = 0;
    /// How long it has been after the young one, up to kGraceTicks.
    int stalkTicks = 0;
    int chewTicks = 0;
    bool bumped = false; ///< against the terrain, since it last thought

    const Traits& traits() const { return traitsOf(species); }
    Fixed radius() const { return swellingPercent == 100 ? size : size * swellingPercent / 100; }
    bool solid() const { return alive && birthTicks == 0; }
    void setMood(Mood next, int ticks) {
        mood = next;
        moodTicks = ticks;
    }
    /// Where its announced strike will go; nothing unless it is warning of one that has a direction.
    std::optional<Lane> lane() const;
    /// The amoeba's arm, while that is out.
    std::optional<Lane> arm() const;
    bool touches(Vec other, Fixed otherRadius) const;

    /// `places` is how many creatures the world has room for.
    void fields(Fields saved, int places);
};

} // namespace petka::eat
