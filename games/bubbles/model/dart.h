#pragma once

#include "common/core/fields.h"
#include "common/core/input/input.h"
#include "games/bubbles/model/tuning.h"

namespace petka::bubbles {

/// A dart of the `marathon` mode. It flies on through every balloon that it pops.
struct Dart {
    Vec tip;
    Vec velocity; ///< In units per second.
    int hits = 0;
    Seat seat = Seat::First;

    static Dart thrown(Vec from, Vec at, Seat seat) {
        return {from, withLength(at == from ? Vec{0, -1} : at - from, kDartUnitsPerSecond), 0, seat};
    }

    void fly(int windPercent) {
        velocity.x += travel(kDartDriftUnits * windPercent);
        tip += travel(velocity);
    }

    void fields(Fields saved) {
        saved["tip"].point(tip);
        saved["velocity"].point(velocity);
        saved["hits"].number(hits, 0, 1000);
        saved["seat"].choice(seat, kSeatNames);
    }
    bool operator==(const Dart&) const = default;
};

} // namespace petka::bubbles
