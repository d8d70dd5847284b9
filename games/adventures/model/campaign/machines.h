#pragma once

#include "games/adventures/model/campaign/plan.h"

/// A map's timed events: its cars, sparks or presses, and its wind.
namespace petka::adventures {

/// Starts a car, sparks or a press on each of `plan.strips` whose turn is at `step`, if it is near `view`.
void runMachines(const Plan& plan, int step, const Box& view, Fight& fight);

struct Gust {
    Vec direction;        ///< Zero between gusts, and on a map without wind.
    bool blowing = false; ///< False while the gust is only announced.
    int steps = 0;        ///< The time since the gust was announced.
};

Gust gustAt(const Plan& plan, int step);

} // namespace petka::adventures
