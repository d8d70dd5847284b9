#pragma once

#include "games/bubbles/model/court/air.h"
#include "games/bubbles/model/court/chains.h"
#include "games/bubbles/model/court/plan.h"
#include "games/bubbles/model/partner.h"

#include <memory>

namespace petka::bubbles {

/// The place in which stages, trick shots and contests are played: one or two travellers, and all that
/// floats, flies and falls. It knows nothing of lives, clocks and winning. Its events carry the points that
/// they earn.
class Court {
public:
    Court(std::shared_ptr<const Plan> plan, Seed seed);

    Events step(const Input& input);
    /// Makes a throw of a trick shot, and runs until it has played out. It is for trying throws on a copy.
    void playOut(Seat seat, Vec at);
    /// Replaces the last wave's balloons, icicles and terrain.
    void launch(const TourWave& wave);
    /// Empties the air and the tally for a new plan. The travellers stay, as near as its path lets them.
    void replan(std::shared_ptr<const Plan> plan);
    void drop(const Gift& gift) { air_.gifts.push_back(gift); }
    /// Draws the last few balloons of a wave toward the players. Call it once a step.
    void gatherStrays();
    /// Puts a traveller as near to `x` as the path allows, at rest.
    void place(Seat seat, Fixed x);
    /// Lets `seat` make the next throw of a trick shot.
    void giveTurn(Seat seat) { turn_ = seat; }
    void setAids(const SeatAids& aids) { aids_ = aids; }
    void fields(Fields saved);

    const Plan& plan() const { return *plan_; }
    const Air& air() const { return air_; }
    const Tally& tally() const { return tally_; }
    /// The steps that the court has run, by which its wind and its cabins go.
    int steps() const { return steps_; }
    std::span<const Seat> seats() const { return partner_.seats(); }
    const Traveller& traveller(Seat seat = Seat::First) const { return travellers_[seat]; }
    const Aids& aids(Seat seat) const { return aids_[static_cast<std::size_t>(seat)]; }
    /// The stronger of the present players' aids, for what they share, such as the pace and the clock.
    Aids sharedAids() const { return aids(Seat::First).joinedWith(aids(seats().back())); }
    /// The lives that the aid Sturdy has left a player. They are lost before any shared life.
    int spareLives(Seat seat) const { return std::max(0, aids(seat).extraLives() - travellers_[seat].hits); }

    /// The number of darts for a whole trick shot.
    int trickDarts() const { return plan().trickDarts + sharedAids().sturdy; }
    /// The darts left: for the whole stage if `Plan::trickShot()`, and otherwise until the next reload.
    int dartsInHand(Seat seat = Seat::First) const;
    /// Whether the seat may throw next. Only a trick shot goes by turns.
    bool hasTurn(Seat seat) const { return !plan().trickShot() || !partner_.present() || seat == turn_; }
    bool canThrow(Seat seat = Seat::First) const;
    /// Returns the dart that a click at `at` would throw.
    TourDart dartToward(Seat seat, Vec at) const;
    Seat throwerOf(const TourDart& dart) const { return chains_.throwerOf(dart.cause); }

private:
    // In court.cpp.
    void moveTraveller(Seat seat, const SeatInput& input, Events& events);
    void moveBalloons(Events& events);
    void moveBoss(Events& events);
    /// Returns false if the missile's flight has ended.
    bool moveMissile(Missile& missile, Events& events);
    void moveGifts(Events& events);
    void takeGift(Seat seat, const Gift& gift, Events& events);
    /// Returns the seat whose traveller is nearest to `x`.
    Seat seatNearest(Fixed x) const;
    bool isAnyoneBelow(Vec point, Fixed halfWidth) const;
    /// Hurts every traveller whom the disc touches. Returns false if it touches none.
    bool hurtAround(Vec centre, Fixed radius, Events& events);
    void hurt(Seat seat, Events& events);
    void loseLife(const Event& cause, Events& events);

    // In court_darts.cpp.
    void throwDart(Seat seat, Vec at, Events& events);
    void flyDarts(Events& events);
    /// These four functions return false if the dart's flight has ended.
    bool flyDart(TourDart& dart, Events& events);
    bool strikeBalloons(TourDart& dart, Events& events);
    bool strikeBalloon(std::size_t index, TourDart& dart, Events& events);
    bool strikeBoss(TourDart& dart, Events& events);
    /// Whether the balloon belongs to the thrower's rival. Such a dart gives it a helmet, and flies on.
    bool isSpoiler(const TourDart& dart, const TourBalloon& balloon) const {
        return balloon.owner && balloon.owner != throwerOf(dart);
    }
    /// Returns how near a dart has to come to something that is meant to be hit.
    Fixed reachOf(const TourDart& dart) const;
    void countHit(TourDart& dart);

    // In court_pops.cpp.
    void breakBoards(Vec centre, Fixed radius, Events& events);
    void burnFuses(Events& events);
    void pop(std::size_t index, int cause, Events& events);
    Event scorePop(const TourBalloon& popped, int cause);
    void setOff(const TourBalloon& popped, int cause, Events& events);
    void blast(Vec centre, int cause, Events& events);

    std::shared_ptr<const Plan> plan_;
    Random random_;
    SeatAids aids_{};
    int steps_ = 0;
    Air air_;
    Partner partner_;
    PerSeat<Traveller> travellers_;
    Seat turn_ = Seat::First;
    Tally tally_;
    Chains chains_;
};

} // namespace petka::bubbles
