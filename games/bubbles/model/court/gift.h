#pragma once

#include "common/core/fields.h"
#include "games/bubbles/model/court/tuning.h"

#include <algorithm>

namespace petka::bubbles {

/// A power-up that sinks from a popped balloon, through any ledge, and lies on the ground for a while.
struct Gift {
    enum class Kind { Triple, Freeze, Shield, Time, Star };
    static constexpr Fixed kRestingUnits = kTourGroundUnits - 14;

    Kind kind = Kind::Triple;
    Vec centre;
    int stepsLeft = kGiftLifeSteps; ///< The steps until it vanishes, counted once it has landed.

    bool landed() const { return centre.y == kRestingUnits; }

    void advance() {
        centre.y = std::min(kRestingUnits, centre.y + travel(kGiftFallUnitsPerSecond));
        stepsLeft -= landed() ? 1 : 0;
    }

    void fields(Fields saved) {
        saved["make"].choice(kind, {"triple", "freeze", "shield", "time", "star"});
        saved["centre"].point(centre);
        saved["stepsLeft"].number(stepsLeft, 1, stepsInSeconds(60));
    }
};

} // namespace petka::bubbles
