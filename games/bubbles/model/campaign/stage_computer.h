#pragma once

#include "common/core/computer/fingers.h"
#include "games/bubbles/model/campaign/aiming.h"
#include "games/bubbles/model/campaign/trick_search.h"

namespace petka::bubbles {

/// Plays any stage from what is on the screen. It forecasts the stage, and chooses a walk and a throw.
/// It knows where it stands and what it holds without delay.
class StageComputer {
public:
    explicit StageComputer(Seed seed, const human::Skill& skill = human::kSkilled)
        : skill_(skill), random_(seed, Stream::Decoration), eyes_(skill),
          hand_(kTourAir.centre(), seed, skill), clicks_(skill.clickSteps), fingers_(skill) {
        hand_.reaim();
    }

    SeatInput decide(const StageRound& round);

private:
    struct Claim {
        int balloon;
        int untilStep; ///< when it will have seen what came of its dart
    };

    void plan(const StageRound& round);
    bool readyToThrow(const StageRound& round) const;
    Fixed goal(const Forecast& forecast, const StageRound& round);
    void chooseWalk(const Forecast& forecast, const StageRound& round, Fixed goalX);
    void chooseThrow(const Forecast& forecast, const StageRound& round);
    void click(SeatInput& input);
    SeatInput playTrickShot(const StageRound& round);

    human::Skill skill_;
    Random random_;
    human::Eyes<StageRound> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
    human::Fingers fingers_;
    int steps_ = 0;
    int lastClickStep_ = 0;
    int nextThoughtStep_ = 0;
    int misjudgedSteps_ = 0;
    int pace_ = 0; ///< -1, 0 or 1
    int walkUntilStep_ = 0;
    std::optional<Throw> throw_;
    std::vector<Claim> claims_;
    /// Where it goes to look for a clear throw, after some time with none.
    std::optional<Fixed> lookout_;
    int plansWithNoThrow_ = 0;
    std::optional<TrickSearch> search_;
    std::optional<TrickSearch::Choice> trick_;
};

} // namespace petka::bubbles
