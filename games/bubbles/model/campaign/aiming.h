#pragma once

#include "games/bubbles/model/campaign/forecast.h"

/// How the computer chooses a throw at balloons that move.
namespace petka::bubbles {

struct Throw {
    Vec at;        ///< where to click
    Fixed worth{}; ///< 0 or less if it is not worth a dart
    int flightSteps = 0;
    std::vector<int> struck{}; ///< the numbers of the balloons that it should hit
};

/// Where and when a dart will leave.
struct Stance {
    Vec shoulder;
    int inSteps = 0;
    Vec pointer;
    /// The numbers of the balloons that earlier darts are on their way to.
    std::vector<int> claimed;
};

/// The best throw ahead of one of the few most pressing targets.
Throw bestDirectThrow(const Forecast& forecast, const Stance& stance);
/// The best in any direction, which finds bank shots, and boards to break.
Throw bestThrowAllRound(const Forecast& forecast, const Stance& stance);
/// The place to click for a throw in this direction. It is far off, where a shaky hand matters least.
Vec clickToward(Vec shoulder, int degreesFromLeft);

} // namespace petka::bubbles
