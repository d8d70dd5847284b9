#pragma once

#include "games/adventures/model/campaign/plan.h"

/// A map's timed events: the cars, sparks or presses on its strips, and its wind.
namespace petka::adventures {

/// Adds a hazard on each strip that is due at `step` and is near the view.
void runMachines(const Plan& plan, int step, const Box& view, Fight& fight);

struct Gust {
    Vec direction;        ///< Zero while there is no wind.
    bool blowing = false; ///< False while the gust is only announced.
    int steps = 0;        ///< The time since the gust was announced.
};

Gust gustAt(const Plan& plan, int step);

} // namespace petka::adventures
