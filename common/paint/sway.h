#pragma once

#include "common/paint/canvas.h"

#include <cmath>

namespace petka {

/// The sine of `radians`, for anything that bobs, shivers or pulses only for show. It is 0 with reduced
/// motion.
inline double sway(const Canvas& canvas, double radians) {
    return canvas.reducedMotion() ? 0 : std::sin(radians);
}

} // namespace petka
