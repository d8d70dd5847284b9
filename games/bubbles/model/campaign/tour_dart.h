#pragma once

#include "games/bubbles/model/campaign/terrain.h"

namespace petka::bubbles {

/// A dart of the campaign, or a needle from a burr.
struct TourDart {
    enum class Kind {
        Straight,
        Arc,    ///< of a trick shot: it falls as it flies
        Triple, ///< one of three thrown together, which never counts as a miss
        Needle
    };
    enum class Flight { Goes, Bounces, Sticks, Ends };

    Kind kind = Kind::Straight;
    Vec tip;
    Vec velocity; ///< units a second
    int stepsLeft = kDartLifeSteps;
    int cause = 0; ///< the number of its throw
    int hits = 0;

    static TourDart thrown(Kind kind, Vec from, Vec at);

    /// Up to four steps at a time, for looking ahead, still pass through no wall.
    Flight fly(const Terrain& terrain, int steps = 1);
    bool wouldBeAMiss() const { return hits == 0 && (kind == Kind::Straight || kind == Kind::Arc); }

    void fields(Fields saved);
};

} // namespace petka::bubbles
