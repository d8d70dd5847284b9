#pragma once

#include "common/core/computer/fingers.h"
#include "common/core/input/input.h"

namespace petka {

/// A simulated player who tries the cheapest trick: blind, it runs and points in wide circles with fire held,
/// and now and then dodges or dashes.
class Circler {
public:
    /// The pointer circles within `area`.
    Circler(Seed seed, const Box& area) : random_(seed, Stream::Computer), area_(area) {}

    Input decide();

private:
    Random random_;
    Box area_;
    int stepsPerLap_ = random_.between(stepsInSeconds(3), stepsInSeconds(6));
    int steps_ = random_.below(stepsPerLap_);
    human::Fingers fingers_{human::kSkilled};
};

} // namespace petka
