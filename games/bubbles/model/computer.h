#pragma once

#include "common/core/computer/human_limits.h"
#include "games/bubbles/model/round.h"

namespace petka::bubbles {

/// The computer player for `light`, `moderate` and `brutal`, which assumes that balloons fly straight on.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled, Seat /*seat*/ = Seat::First)
        : reactionSteps_(skill.reactionSteps), eyes_(skill), hand_(kField.centre(), seed, skill),
          clicks_(skill.clickSteps) {
        hand_.reaim();
    }

    SeatInput decide(const Round& round);

private:
    Vec target() const;

    int reactionSteps_;
    human::Eyes<Round> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
    int stepsToSeeResult_ = 0;
};

} // namespace petka::bubbles
