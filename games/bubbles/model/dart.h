#pragma once

#include "common/core/fields.h"
#include "games/bubbles/model/tuning.h"

namespace petka::bubbles {

/// A dart of the `marathon` mode. It flies on through every balloon that it pops.
struct Dart {
    Vec tip;
    Vec velocity; ///< In units per second.
    int hits = 0;

    static Dart thrown(Vec from, Vec at) {
        return {from, withLength(at == from ? Vec{0, -1} : at - from, kDartUnitsPerSecond)};
    }

    void fly(int windPercent) {
        velocity.x += travel(kDartDriftUnits * windPercent);
        tip += travel(velocity);
    }

    void fields(Fields saved) {
        saved["tip"].point(tip);
        saved["velocity"].point(velocity);
        saved["hits"].number(hits, 0, 1000);
    }
    bool operator==(const Dart&) const = default;
};

} // namespace petka::bubbles
