#pragma once

#include "common/core/computer/fingers.h"
#include "games/bubbles/model/tricks/tricks.h"

namespace petka::bubbles {

/// The computer player for `tricks`. It sees which throw is meant, but has to judge the arc by eye, as a
/// person does. Its first throw may be several degrees off, and each failure shows it how to do better.
class TricksComputer {
public:
    explicit TricksComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : seat_(seat), skill_(skill), random_(seed, Stream::Decoration),
          hand_(kTourAir.centre(), seed, skill), fingers_(skill) {}

    SeatInput decide(const Tricks& round);

private:
    Seat seat_;
    human::Skill skill_;
    Random random_;
    human::Hand hand_;
    human::Fingers fingers_;
    int stepsReady_ = 0; ///< For how long a throw has been possible.
    Fixed misjudgedDegrees_;
};

} // namespace petka::bubbles
