#pragma once

#include "common/core/computer/human_limits.h"
#include "games/eat/model/round.h"

namespace petka::eat {

/// A computer player for a Round, not a stage. It seeks food, but cares more about avoiding larger balls.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled, Seat /*seat*/ = Seat::First)
        : seed_(seed), skill_(skill), eyes_(skill) {}

    SeatInput decide(const Round& round);

private:
    int stepsToCover(Fixed units) const;
    Vec chooseTarget(const PlayerBall& self) const;
    Fixed worth(const PlayerBall& self, Vec target) const;

    Seed seed_;
    human::Skill skill_;
    human::Eyes<Round> eyes_;
    std::optional<human::Hand> hand_;
    Vec target_;
    int stepsToRethink_ = 0;
};

} // namespace petka::eat
