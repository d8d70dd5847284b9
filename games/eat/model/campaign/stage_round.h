#pragma once

#include "common/core/input/input.h"
#include "common/round/result.h"
#include "games/eat/model/campaign/habitat.h"
#include "games/eat/model/campaign/route.h"

namespace petka::eat {

/// Counts of what the player has done in a stage so far, for judging optional goals and an Eat task.
struct Tally {
    int hits = 0; ///< The number of lives lost.
    int dashes = 0;
    int bites = 0;
    int poison = 0;
    int frenzy = 1; ///< The highest score multiplier that has been reached.
    int quarry = 0; ///< The number of eaten creatures of the species that the task names.

    void fields(Fields saved);
};

class StageRound {
public:
    /// The exit's radius. In an Exit task, the ball wins by touching that circle.
    static constexpr Fixed kExitUnits = 40;

    /// Throws StageError for a faulty stage.
    StageRound(const Stage& stage, Seed seed) : StageRound(readPlan(stage), seed) {}
    StageRound(Plan plan, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return aids_.pacePercent; }

    const Plan& plan() const { return *plan_; }
    const Status& status() const { return status_; }
    const Swimmer& ball() const { return ball_; }
    const View& view() const { return view_; }
    const Habitat& habitat() const { return habitat_; }
    const Tally& tally() const { return tally_; }
    int stepsLeft() const { return std::max(0, stepsInSeconds(plan().seconds) - status_.steps); }
    /// Whether the end of the clock ends the stage. With `Aids::noHurry` it does only if that is a win.
    bool isTimed() const { return !aids_.noHurry || plan().task.kind == Task::Kind::Last; }
    /// How quickly the ball answers its steering; see kGripInWater. A steady hand doubles it.
    Fixed grip() const { return plan().grip() * (aids_.steadyHand ? 2 : 1); }
    /// Whether the creature is larger than the player's ball, and is not the young one that the ball guards.
    bool isThreat(const Creature& creature) const {
        return creature.radius() > ball_.size && creature.species != Species::Young;
    }
    /// Returns the exit's position, if any. An Eat task uses the nearest edible `quarry` instead.
    std::optional<Vec> target() const;
    /// Returns the guide arrow's goal, normally target(). In a Grow task it is large prey that has `homes`.
    std::optional<Vec> destination() const;
    /// Returns the route to the exit for a ball of the starting size, or null if there is no exit.
    const Route* wayOut() const { return wayOut_.get(); }
    /// Returns the progress from the start (0) to the exit (1): the young one's if there is one, else the
    /// ball's. Call it only in a stage that has an exit.
    Fixed nearness() const;
    /// Whether the ball has grown too big for a gap on its way to the exit.
    bool isTooBig() const;

private:
    Vec steeringOf(const SeatInput& input);
    void steer(const SeatInput& input, Events& events);
    void meet(std::size_t index, Events& events);
    void stalk(Creature& stalker, const Creature& young, Events& events);
    /// Bounces the player's ball off a snail or a puffer. A puffer throws it much harder.
    void bounceOff(Creature& creature, Events& events);
    void bite(std::size_t index, Events& events);
    void grow(const Creature& meal, Events& events);
    void loseLife(Event::Kind how, Creature& biter, Events& events);
    bool taskIsDone() const;
    int progressPercent() const;
    void judge(Events& events);

    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Route> wayOut_;
    Status status_;
    Aids aids_;
    Swimmer ball_;
    View view_;
    Habitat habitat_;
    Tally tally_;
    /// The pointer's position on the screen, or empty while the pointer is not steering the ball.
    std::optional<Vec> pointer_;
};

} // namespace petka::eat
