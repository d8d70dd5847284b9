#pragma once

#include "common/core/input/input.h"
#include "common/paint/canvas.h"

namespace petka::bubbles {

/// The crosshair that replaces the mouse pointer for a gamepad, moved by the right stick.
class PadSight {
public:
    explicit PadSight(const Box& field) : field_(field), position_(field.centre()) {}

    Vec position() const { return position_; }

    void steer(SeatInput& input);
    void paint(Canvas& canvas) const;

private:
    Box field_;
    Vec position_;
};

} // namespace petka::bubbles
