#pragma once

#include "common/core/computer/human_limits.h"
#include "games/eat/model/campaign/outlook.h"
#include "games/eat/model/campaign/route.h"

namespace petka::eat {

/// A computer player for any stage, which picks a goal and steers toward it while avoiding danger.
class StageComputer {
public:
    explicit StageComputer(Seed seed, const human::Skill& skill = human::kSkilled)
        : skill_(skill), random_(seed, Stream::Decoration), eyes_(skill), hand_({}, seed, skill),
          clicks_(skill.clickSteps) {}

    SeatInput decide(const StageRound& round);

private:
    struct Goal {
        Vec point;
        bool needsDash = false;
    };

    void plan(const StageRound& round);
    Goal chooseGoal(const Outlook& outlook, const StageRound& round);
    bool isGoingInCircles(const StageRound& round);
    std::optional<Goal> bestMeal(const Outlook& outlook, const StageRound& round) const;
    Goal wayTo(Vec point, const StageRound& round);
    Vec roam(const StageRound& round);

    human::Skill skill_;
    Random random_;
    human::Eyes<StageRound> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
    int steps_ = 0;
    Vec steering_;
    bool wantsDash_ = false;
    int bites_ = 0;
    Vec chaseStart_;
    int chaseStartStep_ = 0;
    std::optional<Route> route_;
    Vec routeGoal_;
    int routeUntilStep_ = 0;
    Vec roamGoal_; ///< A random point that the ball swims to while it has no food or other goal.
    int roamUntilStep_ = 0;
};

} // namespace petka::eat
