#pragma once

#include "common/core/computer/human_limits.h"
#include "common/core/input/input_queue.h"

namespace petka {

/// Presses keys and clicks at a person's pace, and never looks. No stage should be passed like this.
class BlindPlayer {
public:
    /// The pointer roams over `area`.
    BlindPlayer(Seed seed, const Box& area);

    /// Call once a step.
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
