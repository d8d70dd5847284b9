#pragma once

#include "common/core/computer/fingers.h"
#include "games/adventures/model/round.h"

namespace petka::adventures {

/// A computer player for a Round. It sees its own character at once, but enemies after a reaction delay.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : seat_(static_cast<std::size_t>(seat)), eyes_(skill), hand_(kViewUnits / 2, seed, skill),
          fingers_(skill) {}

    SeatInput decide(const Round& round);

private:
    Vec goal(const Round& now) const;
    Fixed cost(const Round& now, Buttons keys) const;

    std::optional<Vec> target(Vec from) const;

    const Player& self(const Round& round) const { return round.fight().players[seat_]; }

    std::size_t seat_;
    human::Eyes<Round> eyes_;
    human::Hand hand_;
    human::Fingers fingers_;
    Buttons wanted_;
};

} // namespace petka::adventures
