#pragma once

#include "common/core/computer/human_limits.h"
#include "common/core/input/input_queue.h"

namespace petka {

/// A simulated player who presses keys and clicks at random.
class BlindPlayer {
public:
    BlindPlayer(Seed seed, const Box& area);

    Input decide();

private:
    Random random_;
    Box area_;
    human::Hand hand_;
    Vec target_;
    human::Pace clicks_{human::kClickSteps};
    human::Pace keys_{human::kKeySteps};
    InputQueue queue_;
};

} // namespace petka
