#pragma once

#include "common/core/maths/random.h"
#include "games/eat/model/campaign/creature.h"

namespace petka::eat {

/// Another swimmer, as a creature sees it.
struct Sighting {
    int place; ///< or Creature::kPlayer
    Vec centre;
    Vec velocity;
    Fixed radius;
    Fixed gap; ///< between the two rims
};

/// What a creature notices when it looks around.
struct Senses {
    std::optional<Sighting> danger;
    std::optional<Sighting> prey;
    std::optional<Sighting> nearestMate;
    /// Summed over those of its own species in sight.
    Vec wayToMates;
    Vec wishOfMates;
    /// Wherever they are. The ball is missing while it is hidden, or safe after losing a life.
    std::optional<Sighting> ball;
    std::optional<Sighting> young;
};

/// One thought of one creature. Its members are the moves that habits are made of; those that return a
/// bool return whether they have decided what the creature does.
class Mind {
public:
    Mind(Creature& self, int place, const Senses& senses, bool keepsHome, Random& random)
        : self_(self), place_(place), senses_(senses), keepsHome_(keepsHome), random_(random) {}

    /// Follows the habit of its species.
    void think();

private:
    // The moves, in mind.cpp.
    Fixed cruiseSpeed() const;
    Vec hurryToward(Vec place, const Sighting& other) const;
    bool resting() const { return self_.mood == Mood::Resting && self_.moodTicks > 0; }
    /// A mood that has run out turns into a rest. False while it rests.
    bool keepUp(Mood mood, bool wanted, int ms, int restMs);
    void wander();
    bool graze();
    bool flee(const std::optional<Sighting>& danger, int ms, int restMs);
    /// It heads for where its prey will be after `leadMs`.
    bool chase(const std::optional<Sighting>& prey, int ms, int restMs, int leadMs = 0);
    /// Warns of a strike that is as long as the prey swims in `reachMs`.
    bool takeAim(const std::optional<Sighting>& prey, int reachMs);
    /// Carries a warning on to its strike, and that on to a rest.
    bool followThrough(int strikeTicks, int restMs, bool charges = true);

    // The longer habits, in habits.cpp.
    void swimInShoal();
    void puff();
    void swarm();
    void follow();

    // In giants.cpp.
    void thinkAsGiant();
    void ooze();
    void ambush();
    void inhale();
    void loom();
    /// Whether it has chased the ball for long enough to attack, and is near enough.
    bool closeIn(int ms, int rangeMs);

    Creature& self_;
    int place_;
    const Senses& senses_;
    bool keepsHome_;
    Random& random_;
};

/// How a giant draws in a swimmer of this size, in units a second.
Vec pullOf(const Creature& giant, Vec centre, Fixed radius);
/// How far from its middle the whale sucks, or the black hole pulls.
Fixed pullReachOf(const Creature& giant);

} // namespace petka::eat
