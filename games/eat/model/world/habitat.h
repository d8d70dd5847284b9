#pragma once

#include "games/eat/model/event.h"
#include "games/eat/model/world/giants.h"
#include "games/eat/model/world/mind.h"
#include "games/eat/model/world/neighbours.h"
#include "games/eat/model/world/plan.h"
#include "games/eat/model/world/swimmer.h"

#include <memory>

namespace petka::eat {

/// A cloud of ink, which slows the player's ball and most creatures.
struct Ink {
    Vec centre;
    Fixed radius;
    int ticksLeft = kInkTicks;
    bool ofBall = false; ///< The ball's own ink does not slow it.

    void fields(Fields saved);
};

/// The players' balls and their view, which the creatures react to.
struct Visitor {
    std::span<const Swimmer> balls;
    const View& view;

    const Swimmer& nearestTo(Vec point) const {
        const bool second =
            balls.size() > 1 && distance(balls[1].centre, point) < distance(balls[0].centre, point);
        return balls[second ? 1 : 0];
    }
};

inline Event eventOf(Event::Kind kind, const Creature& creature, int points = 0) {
    return {kind, {creature.centre, creature.radius()}, creature.species, points};
}

/// The creatures of a World, which are born, swim and eat each other. The World handles contact with a ball.
class Habitat {
public:
    Habitat(std::shared_ptr<const Plan> plan, Seed seed, const Visitor& visitor);

    /// Includes dead creatures, so that a creature's index never changes.
    const std::vector<Creature>& creatures() const { return creatures_; }
    Creature& creature(std::size_t index) { return creatures_[index]; }
    const std::vector<Ink>& inks() const { return inks_; }
    /// Returns the young one that the player guards, or null if the stage has none.
    const Creature* young() const { return young_ < 0 ? nullptr : &creatures_[young_]; }
    /// Returns the push of currents, wells and giants on a swimmer, in units per second.
    Vec driftAt(Vec centre, Fixed radius) const;
    /// Whether mud, or ink other than the ball's own, covers `centre`.
    bool slowsAt(Vec centre) const;
    bool inBallsInk(Vec centre) const;
    /// Returns the first living giant, or null.
    const Creature* giant() const;

    void tick(const Visitor& visitor, Events& events);
    /// Splits a Splitter in two and returns whether it did. It must be unsplit, and a slot must be free.
    bool split(std::size_t index, Vec biter);
    void addInk(const Ink& ink);
    /// Wounds the giant with this index at `at`, which ends its attack or its daze.
    void wound(std::size_t index, int wounds, Vec at, Events& events);
    /// Tries to bear a creature of a population that is `onCall`, `gap` units from `near`. Returns it, or
    /// null.
    Creature* summon(Vec near, Fixed gap, const Visitor& visitor);

    void fields(Fields saved);

private:
    void think(int index, const Visitor& visitor, Events& events);
    Senses sense(int index, const Swimmer& ball) const;
    Senses senseAsGiant(const Creature& self, const Swimmer& ball) const;
    void move(Creature& creature) const;
    void feed(int index, const Visitor& visitor, Events& events);
    void swallow(Creature& eater, int meal, const Visitor& visitor, Events& events);

    void makeSlots();
    void replenish(const Visitor& visitor);
    void keepFoodInView(const Visitor& visitor);
    /// Returns the tick in which the creature in this slot is first born.
    int birthTickOf(int index) const;
    void bearOnSchedule(const Visitor& visitor);
    Creature newborn(int index, Random& random) const;
    /// Returns a place near the start for a few of each population, so that a round opens on a busy screen.
    std::optional<Vec> openingPlaceFor(int index, const Visitor& visitor);
    Vec birthplaceFor(int index, const Visitor& visitor, Random& random) const;
    /// Stores `creature` in slot `index`, centred on `at`. Returns false instead if it may not be born there.
    bool tryBirth(int index, Creature creature, Vec at, const Visitor& visitor);
    int livingOf(int population) const;

    std::shared_ptr<const Plan> plan_;
    Random random_;
    std::vector<Creature> creatures_;
    std::vector<Ink> inks_;
    int ticks_ = 0;

    // The members below are derived from the setup and the creatures, and are not saved.
    std::vector<int> firstSlots_; ///< The index of each population's first creature, then the total count.
    Seed seed_;
    std::vector<int> giants_;
    int young_ = -1;
    Neighbours neighbours_;
};

} // namespace petka::eat
