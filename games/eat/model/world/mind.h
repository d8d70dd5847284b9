#pragma once

#include "common/core/maths/random.h"
#include "games/eat/model/world/creature.h"

namespace petka::eat {

struct Sighting {
    int index; ///< The creature's index, or Creature::kPlayer for the player's ball.
    Vec centre;
    Vec velocity;
    Fixed radius;
    Fixed gap; ///< The distance between the rims of the two swimmers.
};

struct Senses {
    std::optional<Sighting> danger;
    std::optional<Sighting> prey;
    std::optional<Sighting> nearestMate;
    /// The sum of the vectors from this creature to all visible creatures of its species.
    Vec wayToMates;
    Vec headingOfMates;
    /// `ball` (the player) and `young` (the creature it guards) are seen at any distance, but not in weed.
    /// Both are unseen while the player is invulnerable. As an exception, Species::Young always sees `ball`.
    std::optional<Sighting> ball;
    std::optional<Sighting> young;

    // Only a giant senses these. It also sees the ball in weed.
    Box world{};
    bool clearWay = false; ///< No rock lies between the giant and the ball.
    bool stingersLive = false;
};

/// Decides a creature's next move. `graze`, `flee` and `chase` return false if they do not apply right now.
class Mind {
public:
    Mind(Creature& self, int index, const Senses& senses, bool keepsHome, Random& random)
        : self_(self), index_(index), senses_(senses), keepsHome_(keepsHome), random_(random) {}

    /// Sets the creature's mood and desired velocity by the habit of its species.
    void think();

private:
    Fixed cruiseSpeed() const;
    Vec hurryToward(Vec point, const Sighting& other) const;
    bool resting() const { return self_.mood == Mood::Resting && self_.moodTicks > 0; }
    /// Holds `mood` while `wanted`, and returns whether it does. After `ms` in `mood`, the creature must
    /// rest for `restMs`.
    bool keepUp(Mood mood, bool wanted, int ms, int restMs);
    void wander();
    bool graze();
    bool flee(const std::optional<Sighting>& danger, int ms, int restMs);
    /// Chases `prey` for up to `ms`, aiming at where it will be after `leadMs`, and then rests for `restMs`.
    bool chase(const std::optional<Sighting>& prey, int ms, int restMs, int leadMs = 0);
    /// Starts the warning of an attack on `prey`, and returns whether it did. A resting creature cannot
    /// attack. The attack reaches as far as `prey` can swim in `reachMs`.
    bool takeAim(const std::optional<Sighting>& prey, int reachMs);
    /// Advances an attack from warning to strike to rest. Returns false if the creature was not attacking.
    bool followThrough(int strikeTicks, int restMs, bool charges = true);

    void swimInShoal();
    void puff();
    void swarm();
    void follow();

    void thinkAsGiant();
    void ooze();
    void ambush();
    void inhale();
    void loom();
    /// Chases the player's ball when able to, and otherwise wanders. Returns true once the chase has lasted
    /// `ms` and the gap is less than the ball can swim in `rangeMs`.
    bool closeIn(int ms, int rangeMs);
    /// Starts the warning of a giant's attack along `aim`.
    void announce(Vec aim);
    bool strikeIsOver() const;

    Creature& self_;
    int index_;
    const Senses& senses_;
    bool keepsHome_;
    Random& random_;
};

} // namespace petka::eat
