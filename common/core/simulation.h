#pragma once

#include "common/core/input.h"
#include "common/core/random.h"
#include "common/core/status.h"

namespace petka {

enum class Seat { Computer, Idle };

/// Plays one round of the real model with no window, for at most `limitSteps`.
template <typename Model, typename Computer, typename Mode>
Status simulate(const Mode& mode, Seed seed, Seat seat, int limitSteps) {
    Model model(mode, seed);
    Computer computer(seed);
    for (int step = 0; step < limitSteps && !model.status().over(); ++step)
        model.step(seat == Seat::Computer ? computer.decide(model) : Input{});
    Status status = model.status();
    if (!status.over())
        status.outcome = Outcome::Stopped;
    return status;
}

} // namespace petka
