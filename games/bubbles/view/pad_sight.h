#pragma once

#include "common/core/input/input.h"
#include "common/paint/canvas.h"

namespace petka::bubbles {

/// What a pad has in place of the pointer. The right stick moves it, and Action is a click at it.
class PadSight {
public:
    explicit PadSight(const Box& field) : field_(field), place_(field.centre()) {}

    /// Turns one step's stick and button into what a pointer would have done.
    void steer(SeatInput& input);
    void paint(Canvas& canvas) const;
    Vec place() const { return place_; }

private:
    Box field_;
    Vec place_;
};

} // namespace petka::bubbles
