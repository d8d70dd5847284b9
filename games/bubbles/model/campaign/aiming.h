#pragma once

#include "games/bubbles/model/campaign/forecast.h"

namespace petka::bubbles {

struct Throw {
    Vec at;        ///< The point to click.
    Fixed worth{}; ///< 0 or less if the throw is not worth a dart.
    int flightSteps = 0;
    std::vector<int> struck{}; ///< The numbers of the balloons that the dart should hit.
};

/// Where and when the next dart will be thrown.
struct Stance {
    Vec shoulder;
    int inSteps = 0;
    Vec pointer;
    /// The numbers of the balloons that earlier darts are already flying toward.
    std::vector<int> claimed;
};

Throw bestDirectThrow(const Forecast& forecast, const Stance& stance);
/// Tries throws in all directions, which also finds bank shots and boards to break.
Throw bestThrowAllRound(const Forecast& forecast, const Stance& stance);
/// The point to click for a throw in this direction. A distant point reduces the effect of aiming error.
Vec clickToward(Vec shoulder, int degreesFromLeft);

} // namespace petka::bubbles
