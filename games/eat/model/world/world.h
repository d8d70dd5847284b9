#pragma once

#include "games/eat/model/world/habitat.h"
#include "games/eat/model/world/route.h"
#include "games/eat/model/world/tally.h"

namespace petka::eat {

/// The balls and the creatures of one Plan. A World has no clock and no end: its owner judges the round.
class World {
public:
    World(std::shared_ptr<const Plan> plan, Seed seed, Body body = {});

    Events step(const Input& input);
    void fields(Fields saved);
    void setAids(const SeatAids& aids) { aids_ = aids; }

    const Plan& plan() const { return *plan_; }
    int steps() const { return steps_; }
    /// Returns the seats that have a ball: both in an arena, and otherwise the first.
    std::span<const Seat> seats() const { return std::span(kSeats).first(plan().isArena() ? 2 : 1); }
    const Swimmer& ball(Seat seat = Seat::First) const { return balls_[seat]; }
    /// Lets the owner apply its own rules to a ball.
    Swimmer& changeBall(Seat seat = Seat::First) { return balls_[seat]; }
    const View& view() const { return view_; }
    const Habitat& habitat() const { return habitat_; }
    const Tally& tally() const { return tally_; }
    const Aids& aids(Seat seat = Seat::First) const { return aids_[static_cast<std::size_t>(seat)]; }
    /// How quickly the ball answers its steering; see kGripInWater. A steady hand doubles it, and so do fins.
    Fixed grip(Seat seat = Seat::First) const;
    bool threatens(const Creature& creature, Seat seat) const;
    /// Whether the creature could eat any of the balls.
    bool isThreat(const Creature& creature) const;
    /// Returns the exit's position, if any. An Eat task uses the nearest edible `quarry` instead.
    std::optional<Vec> target() const;
    /// Returns the guide arrow's goal, normally target(). In a Grow task it is large prey that has `homes`.
    std::optional<Vec> destination() const;
    /// Returns the route to the exit for a ball of the starting size, or null if there is no exit.
    const Route* wayOut() const { return wayOut_.get(); }
    /// Returns the young that circle a ball with Mutation::Young.
    std::vector<Ball> brood() const;

    /// See `Habitat::summon`.
    Creature* summon(Vec near, Fixed gap) { return habitat_.summon(near, gap, visitor()); }

private:
    Visitor visitor() const { return {std::span(balls_.values).first(seats().size()), view_}; }
    Vec steeringOf(Swimmer& ball, const SeatInput& input) const;
    void steer(Seat seat, const SeatInput& input, Events& events);
    void tick(Events& events);
    void count(const Events& events);

    // These are in contact.cpp.
    void meet(std::size_t index, Events& events);
    void touch(Seat seat, std::size_t index, Events& events);
    void stalk(Creature& stalker, const Creature& young, Events& events);
    /// Bounces a ball off a snail or a puffer. A puffer throws it much harder.
    static void bounceOff(Swimmer& ball, Creature& creature, Events& events);
    void bite(Seat seat, std::size_t index, Events& events);
    void swallow(Seat seat, Creature& meal, Events& events);
    void grow(Swimmer& ball, Fixed size, Events& events) const;
    void loseLife(Seat seat, Event::Kind how, Creature& biter, Events& events);

    // These are in mutations.cpp, and concern the first ball only.
    void useMutations(Events& events);
    void dashWithMutations(Events& events);
    /// Returns whether a horn or a shell has kept `biter` from biting.
    bool fendOff(Creature& biter, Events& events);
    /// Dazes the creatures within `reach` of the ball's rim.
    void dazeAround(Fixed reach, Events& events);
    void attractFood();
    void lick(Events& events);
    bool isEasyFood(const Creature& creature) const;

    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Route> wayOut_;
    SeatAids aids_{};
    int steps_ = 0;
    PerSeat<Swimmer> balls_;
    View view_;
    Habitat habitat_;
    Tally tally_;
};

} // namespace petka::eat
