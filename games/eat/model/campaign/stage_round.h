#pragma once

#include "common/core/input/input.h"
#include "common/round/result.h"
#include "games/eat/model/campaign/habitat.h"
#include "games/eat/model/campaign/route.h"

namespace petka::eat {

/// What a stage's extra goals can set a limit on, besides points and seconds.
struct Tally {
    int hits = 0; ///< lives lost
    int dashes = 0;
    int bites = 0;
    int poison = 0;
    int frenzy = 1; ///< the highest multiplier
    int quarry = 0; ///< eaten of the species that the task names

    void fields(Fields saved);
};

/// One round of a stage of Food Chain.
class StageRound {
public:
    /// The ball, or the young one, leaves when it touches this much around the exit.
    static constexpr Fixed kExitUnits = 40;

    /// Throws StageError.
    StageRound(const Stage& stage, Seed seed) : StageRound(readPlan(stage), seed) {}
    StageRound(Plan plan, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;

    const Plan& plan() const { return *plan_; }
    const Status& status() const { return status_; }
    const Swimmer& ball() const { return ball_; }
    const View& view() const { return view_; }
    const Habitat& habitat() const { return habitat_; }
    const Tally& tally() const { return tally_; }
    int stepsLeft() const { return stepsInSeconds(plan().seconds) - status_.steps; }
    /// A strictly larger creature eats the ball, and the ball eats any other.
    bool isThreat(const Creature& creature) const {
        return creature.radius() > ball_.size && creature.species != Species::Young;
    }
    /// Where the task leads: to the exit, or to the nearest of the quarry that the ball can eat.
    std::optional<Vec> target() const;
    /// Where the arrow points: to the target or, if the task is to grow, to the best food that stays in one
    /// part of the map.
    std::optional<Vec> destination() const;
    /// For a ball of the first size; null if there is no exit.
    const Route* wayOut() const { return wayOut_.get(); }
    /// Whether a gap that is too narrow still lies between the ball and the exit.
    bool isTooBig() const;

private:
    Vec steeringOf(const SeatInput& input);
    void steer(const SeatInput& input, Events& events);
    void meet(std::size_t index, Events& events);
    void stalk(Creature& stalker, const Creature& young, Events& events);
    /// Off a shell, or far off a puffer that is still swelling.
    void bounceOff(Creature& creature, Events& events);
    void bite(std::size_t index, Events& events);
    void grow(const Creature& meal, Events& events);
    void loseLife(Event::Kind how, Creature& biter, Events& events);
    bool taskIsDone() const;
    void judge(Events& events);

    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Route> wayOut_;
    Status status_;
    Swimmer ball_;
    View view_;
    Habitat habitat_;
    Tally tally_;
    /// On the screen; nothing while the keys steer, or it is out of the window.
    std::optional<Vec> pointer_;
};

} // namespace petka::eat
