#pragma once

#include "games/eat/model/campaign/mind.h"
#include "games/eat/model/campaign/neighbours.h"
#include "games/eat/model/campaign/plan.h"
#include "games/eat/model/campaign/swimmer.h"
#include "games/eat/model/event.h"

#include <memory>

namespace petka::eat {

/// A squid's cloud of ink, which slows the player's ball and most other creatures.
struct Ink {
    Vec centre;
    Fixed radius;
    int ticksLeft = kInkTicks;

    void fields(Fields saved);
};

/// The player's ball and view, which the creatures react to.
struct Visitor {
    const Swimmer& ball;
    const View& view;
};

inline Event eventOf(Event::Kind kind, const Creature& creature, int points = 0) {
    return {kind, {creature.centre, creature.radius()}, creature.species, points};
}

/// A stage's creatures, which are born, swim and eat each other. StageRound handles contact with the player.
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
    /// Whether mud or ink covers `centre`.
    bool slowsAt(Vec centre) const;

    void tick(const Visitor& visitor, Events& events);
    /// Splits a Splitter in two and returns whether it did. It must be unsplit, and a slot must be free.
    bool split(std::size_t index, Vec biter);

    void fields(Fields saved);

private:
    void think(int index, const Visitor& visitor, Events& events);
    Senses sense(int index, const Swimmer& ball) const;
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
