#pragma once

#include "games/bubbles/model/court/terrain.h"

namespace petka::bubbles {

struct TourDart {
    enum class Kind {
        Straight,
        Arc,    ///< Falls under gravity. Thrown in stages with `Plan::trickShot()`.
        Triple, ///< One of three darts thrown together, none of which counts as a miss.
        Needle
    };
    enum class Flight { Goes, Bounces, Sticks, Ends };

    Kind kind = Kind::Straight;
    Vec tip;
    Vec velocity; ///< In units per second.
    int stepsLeft = kDartLifeSteps;
    int cause = 0; ///< The number, from 1, of the throw that launched the dart, directly or by a chain.
    int hits = 0;
    bool bounced = false;
    bool blown = false; ///< The dart has been in the draught of a fan.

    static TourDart thrown(Kind kind, Vec from, Vec at);

    /// Moves the dart by `steps` steps at once. If `steps` is above 4, the dart could pass through a wall.
    Flight fly(const Terrain& terrain, int steps = 1);
    bool wouldBeAMiss() const { return hits == 0 && (kind == Kind::Straight || kind == Kind::Arc); }

    void fields(Fields saved);
};

} // namespace petka::bubbles
