#pragma once

#include "common/core/human_limits.h"
#include "games/adventures/model/round.h"

namespace petka::adventures {

/// Walks with the keys and aims with the pointer. It knows where its own student is, and sees the rest late.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled)
        : eyes_(skill), hand_(kViewUnits / 2, seed, skill), keys_(skill.keySteps) {}

    SeatInput decide(const Round& round);

private:
    Vec goal(const Round& now) const;
    Fixed cost(const Round& now, Buttons keys) const;
    void pressToward(Buttons wanted, SeatInput& input);
    std::optional<Vec> target(Vec self) const;

    human::Eyes<Round> eyes_;
    human::Hand hand_;
    human::Pace keys_;
    Buttons wanted_;
    Buttons held_;
};

} // namespace petka::adventures
