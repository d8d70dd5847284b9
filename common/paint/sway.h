#pragma once

#include "common/paint/canvas.h"

#include <cmath>

namespace petka {

/// Returns the sine of `radians` for decorative bobbing and pulsing, or 0 under reduced motion.
inline double sway(const Canvas& canvas, double radians) {
    return canvas.reducedMotion() ? 0 : std::sin(radians);
}

} // namespace petka
