#pragma once

#include "games/adventures/model/campaign/plan.h"

/// What a map does by the clock, whatever the players do: its strips and its wind.
namespace petka::adventures {

/// Marks the hazard of each strip whose turn it is, if it is near the view.
void runMachines(const Plan& plan, int step, const Box& view, Fight& fight);

struct Gust {
    Vec direction;        ///< zero in a calm
    bool blowing = false; ///< and otherwise only announced
    int steps = 0;        ///< since it was announced
};

Gust gustAt(const Plan& plan, int step);

} // namespace petka::adventures
