#pragma once

#include "common/core/maths/steps.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace petka::bubbles {

/// The playing area outside the campaign, in world units. Balloons stay in kSky, its upper part.
inline constexpr Box kField{0, 0, 640, 450};
inline constexpr Box kSky{0, 0, 640, 260};
inline constexpr Fixed kGroundUnits = 410;

inline constexpr int kRoundSteps = stepsInSeconds(60);
inline constexpr int kLowTimeSteps = stepsInSeconds(20);
inline constexpr int kPointsPerBalloon = 2;
/// With a steady hand, a shot or a dart that passes this near to a balloon hits it.
inline constexpr Fixed kSteadyReachUnits = 12;

inline constexpr Fixed kTipRadii = Fixed::ratio(5, 2);
inline constexpr Fixed kStringUnits = 33;
inline constexpr int kHues = 360;

inline constexpr Fixed kManUnitsPerSecond = 220;
inline constexpr Fixed kManHalfWidthUnits = 32;
/// The height above the ground at which a shot starts.
inline constexpr Fixed kShoulderUnits = 72;

/// The balloons that are launched together.
struct Wave {
    int balloons;
    Fixed radiusUnits;
    Fixed unitsPerSecond;
    int twins = 0;       ///< The number of the balloons that split in two.
    int tough = 0;       ///< The number of the balloons that take two hits.
    int windPercent = 0; ///< The wind's strength, as a percentage of a balloon's sideways speed.
};

inline constexpr Fixed kDartUnitsPerSecond = 700;
/// The acceleration of a dart for each percent of wind, in units per second squared.
inline constexpr Fixed kDartDriftUnits = 8;
inline constexpr int kWaveBonusSeconds = 15;
/// A dart that hits nothing costs this much time, so that throwing blindly cannot pay.
inline constexpr int kMissSeconds = 1;
/// Marathon balloons after wave 1 cannot be hit for this long. A Twin's halves wait a third as long.
inline constexpr int kInflateSteps = stepsInMs(450);
inline constexpr int kHalfRadiusPercent = 70;

/// Returns the wave of `marathon` with this number. The first wave is number 1.
constexpr Wave waveNumbered(int number) {
    return {.balloons = std::min(24, 4 + number),
            .radiusUnits = std::max(13, 21 - (number + 1) / 2),
            .unitsPerSecond = std::min(190, 45 + 7 * number),
            .twins = std::clamp((number - 1) / 2, 0, 8),
            .tough = std::clamp((number - 3) / 2, 0, 8),
            .windPercent = number < 7 ? 0 : std::min(50, 3 * number)};
}

struct Mode {
    std::string_view id;
    Wave wave{}; ///< The first wave of a mode that is played in the Park.
    int scoring = 1;
};

inline constexpr Mode kLight{"light", {5, 20, 60}};
inline constexpr Mode kModerate{"moderate", {9, 15, 110}};
inline constexpr Mode kBrutal{"brutal", {14, 10, 170}};
inline constexpr Mode kMarathon{.id = "marathon", .wave = waveNumbered(1), .scoring = 2};
inline constexpr Mode kTricks{"tricks"};
inline constexpr Mode kContest{"contest"};
inline constexpr Mode kContestForTwo{"contest-two"};
inline constexpr std::array kModes{kLight, kModerate, kBrutal, kMarathon, kTricks, kContest, kContestForTwo};

} // namespace petka::bubbles
