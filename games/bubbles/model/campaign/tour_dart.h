#pragma once

#include "games/bubbles/model/campaign/terrain.h"

namespace petka::bubbles {

struct TourDart {
    enum class Kind {
        Straight,
        Arc,    ///< A trick shot's dart, which falls under gravity.
        Triple, ///< One of three darts thrown together. It never counts as a miss.
        Needle
    };
    enum class Flight { Goes, Bounces, Sticks, Ends };

    Kind kind = Kind::Straight;
    Vec tip;
    Vec velocity; ///< In units per second.
    int stepsLeft = kDartLifeSteps;
    int cause = 0; ///< The number of the throw that launched the dart.
    int hits = 0;

    static TourDart thrown(Kind kind, Vec from, Vec at);

    /// `steps` may be up to 4, for forecasts, without the dart passing through a wall.
    Flight fly(const Terrain& terrain, int steps = 1);
    bool wouldBeAMiss() const { return hits == 0 && (kind == Kind::Straight || kind == Kind::Arc); }

    void fields(Fields saved);
};

} // namespace petka::bubbles
