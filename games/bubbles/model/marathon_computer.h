#pragma once

#include "common/core/computer/fingers.h"
#include "games/bubbles/model/marathon.h"

namespace petka::bubbles {

/// The computer player for the marathon.
class MarathonComputer {
public:
    explicit MarathonComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : seat_(seat), reactionSteps_(skill.reactionSteps), eyes_(skill), hand_(kField.centre(), seed, skill),
          clicks_(skill.clickSteps), fingers_(skill) {
        hand_.reaim();
    }

    SeatInput decide(const Marathon& round);

private:
    Vec aimAt(const Balloon& balloon, const Man& man) const;
    Buttons wayToBalloons(const Man& man) const;

    Seat seat_;
    int reactionSteps_;
    human::Eyes<Marathon> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
    human::Fingers fingers_;
    int stepsToSeeResult_ = 0;
};

} // namespace petka::bubbles
