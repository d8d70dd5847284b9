#pragma once

#include "common/core/streak.h"
#include "common/round/result.h"
#include "games/bubbles/model/campaign/chains.h"
#include "games/bubbles/model/campaign/plan.h"
#include "games/bubbles/model/campaign/tour_dart.h"
#include "games/bubbles/model/event.h"

#include <memory>

namespace petka::bubbles {

/// The counts that a stage's extra goals can set limits on, besides points and seconds.
struct Tally {
    int hits = 0; ///< The number of lives lost.
    int misses = 0;
    int darts = 0;
    int gifts = 0;
    /// The most balloons that one throw has popped, including by chain reaction.
    int chain = 0;

    void fields(Fields saved);
};

/// The obstacles in a stage, and everything that moves in it except the player's character.
struct Air {
    Terrain terrain;
    /// The balloons are in drawing order, so the last is on top.
    std::vector<TourBalloon> balloons;
    std::vector<TourDart> darts;
    std::vector<Missile> missiles;
    std::vector<Gift> gifts;
    std::optional<Boss> boss;

    bool hasTargets() const { return std::ranges::any_of(balloons, &TourBalloon::isTarget); }
    /// Whether the last throw has played out: nothing flies, no fuse burns, and no balloon is arriving.
    bool settled() const;
};

class StageRound {
public:
    /// Throws StageError for a faulty stage.
    StageRound(const Stage& stage, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return aids_.pacePercent; }

    const Plan& plan() const { return *plan_; }
    const Aids& aids() const { return aids_; }
    const Status& status() const { return status_; }
    const Air& air() const { return air_; }
    const Traveller& traveller() const { return traveller_; }
    const Man& man() const { return traveller_.man; }
    const Streak& streak() const { return streak_; }
    const Tally& tally() const { return tally_; }
    /// Returns the number of the current wave, counted from 1.
    int wave() const { return wave_; }
    /// Returns the steps left on the clock, or 0 in a trick-shot stage, which has no clock.
    int stepsLeft() const { return stepsLeft_; }
    /// Whether the clock can lose the stage. With `Aids::noHurry` the clock stops at its last step.
    bool isTimed() const { return !plan().trickShot() && !aids_.noHurry && !plan().conditions.measure; }
    int fullLives() const { return plan().conditions.lives(kLives) + aids_.extraLives(); }
    /// The number of darts for a whole trick-shot stage.
    int trickDarts() const { return plan().trickDarts + aids_.sturdy; }
    /// The darts left: for the whole stage if `Plan::trickShot()`, and otherwise until the next reload.
    int dartsInHand() const;
    /// Whether a dart is in hand and, if `Plan::trickShot()`, the previous throw has played out.
    bool canThrow() const {
        return dartsInHand() > 0 && !plan().conditions.has(Twist::TiedHands) &&
               (!plan().trickShot() || air_.settled());
    }
    /// Returns the dart that a click at `at` would throw.
    TourDart dartToward(Vec at) const;
    /// A copy of this round with the player standing as near to `x` as he can, for trying out a throw.
    StageRound withTravellerAt(Fixed x) const;

private:
    // In stage_round.cpp.
    void launchWave();
    void add(TourBalloon balloon);
    void moveTraveller(const SeatInput& input, Events& events);
    void moveBalloons(Events& events);
    void moveMissiles(Events& events);
    void moveGifts(Events& events);
    void moveBoss(Events& events);
    void takeGift(Gift::Kind kind);
    void hurt(Events& events);
    void loseLife(const Event& cause, Events& events);
    void judge(Events& events);
    void win(Events& events);
    /// Returns the share of all the waves' balloons that has been popped.
    int progressPercent() const;

    // In stage_darts.cpp.
    void throwDart(Vec at, Events& events);
    void flyDarts(Events& events);
    /// These three functions return false if the dart's flight has ended.
    bool flyDart(TourDart& dart, Events& events);
    bool strikeBalloons(TourDart& dart, Events& events);
    bool strikeBoss(TourDart& dart, Events& events);
    void countHit(TourDart& dart);
    void breakBoards(Vec centre, Fixed radius, Events& events);
    void burnFuses(Events& events);
    void pop(std::size_t index, int cause, Events& events);
    void setOff(const TourBalloon& popped, int cause, Events& events);

    std::shared_ptr<const Plan> plan_;
    Random random_;
    Aids aids_;
    Status status_;
    Air air_;
    Traveller traveller_;
    Streak streak_;
    Tally tally_;
    int wave_ = 0;
    int stepsLeft_ = 0;
    int balloonsMade_ = 0;
    int popped_ = 0;
    Chains chains_;
};

} // namespace petka::bubbles
