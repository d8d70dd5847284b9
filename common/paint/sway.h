#pragma once

#include "common/paint/canvas.h"

#include <cmath>

namespace petka {

/// Returns the sine of `radians`, or 0 under reduced motion. Use it for all decorative bobbing and pulsing.
inline double sway(const Canvas& canvas, double radians) {
    return canvas.reducedMotion() ? 0 : std::sin(radians);
}

} // namespace petka
