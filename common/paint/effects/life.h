#pragma once

#include "common/paint/canvas.h"

#include <cmath>

namespace petka {

/// Returns the sine of `radians` for decorative bobbing and pulsing, or 0 under reduced motion.
inline double sway(const Canvas& canvas, double radians) {
    return canvas.reducedMotion() ? 0 : std::sin(radians);
}

/// Returns `value` wrapped into the range that starts at `from` and is `period` long.
inline double wrapped(double value, double from, double period) {
    return value - period * std::floor((value - from) / period);
}

/// Whether eyes are shut for a blink. Figures with different seeds blink at different times.
bool blinks(const Canvas& canvas, double seconds, int seed);

/// Small things that float across a backdrop, such as petals, snow or dust in a beam of light.
struct Drift {
    enum class Kind { Speck, Light, Petal };

    Kind kind = Kind::Speck;
    QRgb colour = 0xFFFFFF;
    double size = 2;
    QPointF velocity{}; ///< In units per second.
    int count = 12;
};

/// Paints the drift as it is after `seconds`. Paints nothing under reduced motion.
void paintDrift(Canvas& canvas, const QRectF& area, const Drift& drift, double seconds);

} // namespace petka
