#pragma once

#include "common/core/streak.h"
#include "games/bubbles/model/court/tuning.h"
#include "games/bubbles/model/man.h"
#include "games/bubbles/model/quiver.h"

namespace petka::bubbles {

struct Stretch {
    Fixed left;
    Fixed right;

    bool contains(Fixed x) const { return x >= left && x <= right; }
};

/// The part of the ground on which the player can walk, and its icy stretches.
struct Ground {
    Stretch path{kTourAir.left, kTourAir.right};
    std::vector<Stretch> ice;

    Fixed nearestTo(Fixed x) const;
};

/// A player's character on a Court. Unlike the man of the Park, a traveller can slip and be hurt.
struct Traveller {
    Man man{kTourAir.centre().x};
    Fixed speed{};                   ///< In units per second; positive to the right.
    Vec pointer = kTourAir.centre(); ///< The point at which the player aims.
    Quiver quiver{};
    Streak streak{};
    int hits = 0;      ///< The lives that this player has lost.
    int safeSteps = 0; ///< No life can be lost until this has counted down to 0.
    int tripleSteps = 0;
    int dazedSteps = 0; ///< The player can neither walk nor throw until this has counted down to 0.
    bool shielded = false;

    Vec shoulder() const { return {man.x, kTourGroundUnits - kTravellerShoulderUnits}; }
    bool touches(Vec centre, Fixed radius) const;
    /// Walks for `steps` steps at `pace`, which runs from -1 (left) to 1 (right).
    void walk(Fixed pace, const Ground& ground, Fixed gust, int steps = 1);

    void fields(Fields saved);
};

} // namespace petka::bubbles
