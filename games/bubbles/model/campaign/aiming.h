#pragma once

#include "games/bubbles/model/campaign/forecast.h"

namespace petka::bubbles {

struct Throw {
    Vec at;        ///< The point to click.
    Fixed worth{}; ///< The throw's rating: higher is better, and 0 or less is not worth a dart.
    int flightSteps = 0;
    std::vector<int> struck{}; ///< The `TourBalloon::number` of each balloon that it should hit.
};

/// Where and when the next dart will be thrown.
struct Stance {
    Vec shoulder;
    int inSteps = 0;
    Vec pointer;
    /// The `TourBalloon::number` of each balloon that an earlier dart is already flying toward.
    std::vector<int> claimed;
};

Throw bestDirectThrow(const Forecast& forecast, const Stance& stance);
/// Tries a sweep of upward throws, including ones that bounce or break a board, and returns the best.
Throw bestThrowAllRound(const Forecast& forecast, const Stance& stance);
/// The point to click for a throw in this direction, chosen far off so that an aiming error matters less.
Vec clickToward(Vec shoulder, Fixed degreesFromLeft);

} // namespace petka::bubbles
