#pragma once

#include "common/core/computer/human_limits.h"
#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

/// A computer player in a contest. Its whole state is in `fields`, so that it can be saved as the rival.
/// It picks one balloon, waits out its reaction time, moves its pointer there, and throws.
class Contestant {
public:
    Contestant(Seed seed, Seat seat) : random_(seed, Stream::Computer), seat_(seat) {}

    SeatInput decide(const Court& court, const human::Skill& skill);
    void fields(Fields saved);

private:
    void chooseTarget(const Court& court, const human::Skill& skill);
    /// Returns the x to walk to.
    Fixed goal(const Court& court) const;

    Random random_;
    Seat seat_;
    Vec pointer_ = kTourAir.centre();
    Vec error_{};
    Fixed goalX_ = kTourAir.centre().x;
    int target_ = 0; ///< The `TourBalloon::number` of the balloon to hit.
    int waitSteps_ = 0;
    int stepsToThink_ = 0;
};

} // namespace petka::bubbles
