#pragma once

#include "common/paint/canvas.h"

namespace petka {

/// The ways in which a boss can die.
enum class Downfall {
    Burst,    ///< It swells until it pops.
    Melt,     ///< It sags into a puddle.
    Whirl,    ///< It spins into a point.
    BellyUp,  ///< It turns over and floats away.
    Deflate,  ///< It darts about like a balloon that has been let go.
    BlinkOut, ///< It shrinks to a line and a dot, like an old screen.
    Topple,   ///< It totters and falls on its side.
    Crash     ///< It noses down and falls by kCrashRadii, and the game paints the wreck.
};

inline constexpr double kCrashRadii = 3.6;

/// Returns the posture of a dying boss of this radius, at `t` from 0 to 1.
Posture postureIn(Downfall downfall, double radius, double t);

} // namespace petka
