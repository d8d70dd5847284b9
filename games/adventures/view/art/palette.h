#pragma once

#include "common/paint/sketch.h"

#include <QtMath>

namespace petka::adventures {

/// The colour of the border around the view, and of the dark panels behind text.
inline constexpr QColor kFrame(0x0E, 0x0D, 0x10);
inline constexpr QColor kRed(0xE0, 0x1E, 0x37);
inline constexpr QColor kPage(0xFF, 0xF8, 0xE4);
inline constexpr QColor kGold(0xFF, 0xD9, 0x3B);
inline constexpr QColor kHealthy(0x4C, 0xE0, 0x7A);
inline constexpr QColor kWound(0xFF, 0x3B, 0x4E);
inline constexpr QColor kInkBlue(0x37, 0xC8, 0xFF);
inline constexpr QColor kSteel(0xC9, 0xCE, 0xD8);
inline constexpr QColor kMutedHint(0xA5, 0xA1, 0xAB);
inline constexpr QColor kScorch(20, 14, 12, 120);

inline constexpr int kFrames = 6;
/// Returns the value at `frame` of a sine wave from -1 to 1 that has a period of kFrames frames.
inline double wave(int frame) {
    return std::sin(2 * M_PI * frame / kFrames);
}

/// Returns the colour of a player's health bar: red if `health` is low, and otherwise green.
inline QColor healthColour(int health) {
    constexpr int kHeavyHit = 40;
    return health > kHeavyHit ? kHealthy : kRed;
}

} // namespace petka::adventures
