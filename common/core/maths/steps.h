#pragma once

#include "common/core/maths/geometry.h"

namespace petka {

/// The rate of the fixed game steps, chosen so that a frame at 30, 60 or 120 Hz is a whole number of steps.
inline constexpr int kStepsPerSecond = 240;

constexpr int stepsInMs(int ms) {
    return (ms * kStepsPerSecond + 500) / 1000;
}

constexpr int stepsInSeconds(int seconds) {
    return seconds * kStepsPerSecond;
}

constexpr double secondsIn(int steps) {
    return static_cast<double>(steps) / kStepsPerSecond;
}

/// The seconds that a countdown shows. They are rounded up, so that 0 means the end.
constexpr int secondsOnClock(int stepsLeft) {
    return (stepsLeft + kStepsPerSecond - 1) / kStepsPerSecond;
}

/// The distance covered in `steps` at `speed`, which is in units per second.
constexpr Fixed travel(Fixed speed, int steps = 1) {
    return speed * steps / kStepsPerSecond;
}

constexpr Vec travel(Vec velocity, int steps = 1) {
    return {travel(velocity.x, steps), travel(velocity.y, steps)};
}

} // namespace petka
