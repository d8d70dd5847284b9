#pragma once

#include "games/bubbles/model/campaign/tuning.h"
#include "games/bubbles/model/man.h"
#include "games/bubbles/model/quiver.h"

namespace petka::bubbles {

/// A stretch of the ground.
struct Stretch {
    Fixed left;
    Fixed right;

    bool contains(Fixed x) const { return x >= left && x <= right; }
};

/// Where the traveller can walk, and where that is slippery.
struct Ground {
    Stretch path{kTourAir.left, kTourAir.right};
    std::vector<Stretch> ice;

    /// The nearest place where he can stand.
    Fixed nearestTo(Fixed x) const;
    bool icyAt(Fixed x) const;
};

/// The man on tour: he is smaller than in the park, can slip, and can be hurt.
struct Traveller {
    Man man{kTourAir.centre().x};
    Fixed speed{};                   ///< units a second, to the right
    Vec pointer = kTourAir.centre(); ///< where he aims
    Quiver quiver{};
    int lives = kLives;
    int safeSteps = 0; ///< nothing can hurt him until then
    int tripleSteps = 0;
    bool shielded = false;

    Vec shoulder() const { return {man.x, kTourGroundUnits - kTravellerShoulderUnits}; }
    bool touches(Vec centre, Fixed radius) const;
    /// `pace` runs from -1 to 1. More than one step at a time serves for looking ahead.
    void walk(Fixed pace, const Ground& ground, Fixed gust, int steps = 1);

    void fields(Fields saved);
};

} // namespace petka::bubbles
