#pragma once

#include "common/core/human_limits.h"
#include "games/bubbles/model/round.h"

namespace petka::bubbles {

/// Follows the balloon nearest to its pointer and clicks. It expects straight flight, so a bounce fools it.
class Computer {
public:
    explicit Computer(Seed seed) : hand_(kField.centre(), seed) { hand_.reaim(); }

    Input decide(const Round& round);

private:
    human::Eyes<Round> eyes_;
    human::Hand hand_;
    human::Pace clicks_{human::kClickSteps};
    int stepsToSeeResult_ = 0;
};

} // namespace petka::bubbles
