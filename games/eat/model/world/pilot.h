#pragma once

#include "common/core/computer/human_limits.h"
#include "games/eat/model/world/outlook.h"
#include "games/eat/model/world/route.h"

namespace petka::eat {

/// The computer player of a World with one ball, which picks a goal and steers toward it while avoiding
/// danger.
class Pilot {
public:
    explicit Pilot(Seed seed, const human::Skill& skill = human::kSkilled, Seat /*seat*/ = Seat::First)
        : skill_(skill), random_(seed, Stream::Decoration), eyes_(skill), hand_({}, seed, skill),
          clicks_(skill.clickSteps) {}

    SeatInput decide(const World& world);

private:
    struct Goal {
        Vec point;
        bool needsDash = false;
    };

    void plan(const World& world);
    Goal chooseGoal(const Outlook& outlook, const World& world);
    bool isGoingInCircles(const World& world);
    std::optional<Goal> bestMeal(const Outlook& outlook, const World& world) const;
    Goal wayTo(Vec point, const World& world);
    Vec roam(const World& world);

    human::Skill skill_;
    Random random_;
    human::Eyes<World> eyes_;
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
