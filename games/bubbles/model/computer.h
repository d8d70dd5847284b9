#pragma once

#include "common/core/human_limits.h"
#include "games/bubbles/model/round.h"

namespace petka::bubbles {

/// Follows a balloon with its pointer and clicks. It expects straight flight, so a bounce fools it.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled)
        : reactionSteps_(skill.reactionSteps), eyes_(skill), hand_(kField.centre(), seed, skill),
          clicks_(skill.clickSteps), keys_(skill.keySteps) {
        hand_.reaim();
    }

    SeatInput decide(const Round& round);

private:
    Vec aimAt(const Balloon& balloon, const Man& man) const;
    Vec target(const Round& round) const;
    void walk(const Man& man, SeatInput& input);

    int reactionSteps_;
    human::Eyes<Round> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
    human::Pace keys_;
    Buttons held_;
    int stepsToSeeResult_ = 0;
};

} // namespace petka::bubbles
