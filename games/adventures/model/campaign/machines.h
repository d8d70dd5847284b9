#pragma once

#include "games/adventures/model/campaign/plan.h"

/// A map's timed events: its cars, sparks or presses, and its wind.
namespace petka::adventures {

/// Starts the machine hazards that are due at `step`, on the `plan.strips` near `view`.
void runMachines(const Plan& plan, int step, const Box& view, Fight& fight);

/// Returns the part of a closing room that is still free of sparks, and of their warnings, at `step`.
Box openArea(const Plan& plan, int step);
/// Starts the line of sparks that is due at `step` in a room that closes; see `Plan::closingSteps`.
void closeIn(const Plan& plan, int step, Fight& fight);

struct Gust {
    Vec direction;        ///< Zero between gusts, and on a map without wind.
    bool blowing = false; ///< False between gusts and during a gust's warning.
    int steps = 0;        ///< The steps since this gust's warning began.
};

Gust gustAt(const Plan& plan, int step);

} // namespace petka::adventures
