#pragma once

#include "common/core/steps.h"

#include <array>
#include <string_view>

namespace petka::bubbles {

/// With the time bar and its labels below, the form is 640 x 520 units, and the sky is its upper half.
inline constexpr Box kField{0, 0, 640, 450};
inline constexpr Box kSky{0, 0, 640, 260};
inline constexpr Fixed kGroundUnits = 410;

inline constexpr int kRoundSteps = stepsInSeconds(60);
inline constexpr int kLowTimeSteps = stepsInSeconds(20);
inline constexpr int kPointsPerBalloon = 2;

inline constexpr Fixed kTipRadii = Fixed::ratio(5, 2);
inline constexpr Fixed kStringUnits = 33;
inline constexpr int kHues = 360;

inline constexpr Fixed kManUnitsPerSecond = 220;
inline constexpr Fixed kManHalfWidthUnits = 32;
/// How far above the ground a shot starts.
inline constexpr Fixed kShoulderUnits = 72;

struct Mode {
    std::string_view id;
    int balloons;
    Fixed radiusUnits;
    Fixed unitsPerSecond;
};

inline constexpr Mode kLight{"light", 5, 20, 60};
inline constexpr Mode kModerate{"moderate", 9, 15, 110};
inline constexpr Mode kBrutal{"brutal", 14, 10, 170};
inline constexpr std::array kModes{kLight, kModerate, kBrutal};

} // namespace petka::bubbles
