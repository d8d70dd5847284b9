#pragma once

#include "games/eat/model/campaign/mind.h"
#include "games/eat/model/campaign/neighbours.h"
#include "games/eat/model/campaign/plan.h"
#include "games/eat/model/campaign/swimmer.h"
#include "games/eat/model/event.h"

#include <memory>

namespace petka::eat {

/// A squid's cloud, which slows everyone else.
struct Ink {
    Vec centre;
    Fixed radius;
    int ticksLeft = kInkTicks;

    void fields(Fields saved);
};

/// The ball and its view, as the creatures have to know of them.
struct Visitor {
    const Swimmer& ball;
    const View& view;
};

inline Event eventOf(Event::Kind kind, const Creature& creature, int points = 0) {
    return {kind, {creature.centre, creature.radius()}, creature.species, points};
}

/// The creatures of a stage, which are born, swim and eat each other. What they do to the ball, and it to
/// them, is up to the round.
class Habitat {
public:
    Habitat(std::shared_ptr<const Plan> plan, Seed seed, const Visitor& visitor);

    /// The dead too; each keeps its place.
    const std::vector<Creature>& creatures() const { return creatures_; }
    Creature& creature(std::size_t place) { return creatures_[place]; }
    const std::vector<Ink>& inks() const { return inks_; }
    /// Null if there is none.
    const Creature* young() const { return young_ < 0 ? nullptr : &creatures_[young_]; }
    /// How currents, wells and giants carry a swimmer, in units a second.
    Vec driftAt(Vec centre, Fixed radius) const;
    /// Whether there is mud or ink.
    bool slowsAt(Vec centre) const;

    void tick(const Visitor& visitor, Events& events);
    /// Halves a splitter that is still whole, and returns whether it was.
    bool split(std::size_t place, Vec biter);

    void fields(Fields saved);

private:
    // In habitat.cpp.
    void think(int place, const Visitor& visitor, Events& events);
    Senses sense(int place, const Swimmer& ball) const;
    void move(Creature& creature) const;
    void feed(int place, const Visitor& visitor, Events& events);
    void swallow(Creature& eater, int meal, const Visitor& visitor, Events& events);

    // In births.cpp.
    void makePlaces();
    void replenish(const Visitor& visitor);
    void keepFoodInView(const Visitor& visitor);
    Creature newborn(int place);
    Vec birthplaceFor(int place, const Visitor& visitor);
    /// False if the creature may not be born there.
    bool bear(int place, Creature creature, Vec at, const Visitor& visitor);
    int livingOf(int population) const;

    std::shared_ptr<const Plan> plan_;
    Random random_;
    std::vector<Creature> creatures_;
    std::vector<Ink> inks_;
    int ticks_ = 0;

    // These follow from the rest.
    std::vector<int> firstPlaces_; ///< of each population, and then the end
    std::vector<int> giants_;
    int young_ = -1;
    Neighbours neighbours_;
};

} // namespace petka::eat
