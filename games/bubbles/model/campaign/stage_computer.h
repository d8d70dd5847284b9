#pragma once

#include "common/core/computer/fingers.h"
#include "games/bubbles/model/campaign/aiming.h"
#include "games/bubbles/model/campaign/stage_round.h"
#include "games/bubbles/model/campaign/trick_search.h"

namespace petka::bubbles {

/// The computer player for stages, which sees the balloons with a human's delay.
class StageComputer {
public:
    explicit StageComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : seat_(seat), skill_(skill), random_(seed, Stream::Decoration), eyes_(skill),
          hand_(kTourAir.centre(), seed, skill), clicks_(skill.clickSteps), fingers_(skill) {
        hand_.reaim();
    }

    SeatInput decide(const StageRound& round);

private:
    struct Claim {
        int balloon;
        int untilStep; ///< The step by which the computer will have seen whether its dart hit.
    };

    void plan(const Court& court);
    bool readyToThrow(const Court& court) const;
    Fixed goal(const Forecast& forecast, const Court& court);
    void chooseWalk(const Forecast& forecast, const Court& court, Fixed goalX);
    void chooseThrow(const Forecast& forecast, const Court& court);
    void click(SeatInput& input);
    SeatInput playTrickShot(const Court& court);

    Seat seat_;
    human::Skill skill_;
    Random random_;
    human::Eyes<Court> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
    human::Fingers fingers_;
    int steps_ = 0;
    int lastClickStep_ = 0;
    int nextThoughtStep_ = 0;
    int misjudgedSteps_ = 0;
    int pace_ = 0; ///< The walking direction: -1 for left, 1 for right, 0 to stand.
    int walkUntilStep_ = 0;
    std::optional<Throw> throw_;
    std::vector<Claim> claims_;
    /// A random x to walk to, chosen when the computer has found no clear throw for some time.
    std::optional<Fixed> lookout_;
    int plansWithNoThrow_ = 0;
    std::optional<TrickSearch> search_;
    std::optional<TrickSearch::Choice> trick_;
};

} // namespace petka::bubbles
