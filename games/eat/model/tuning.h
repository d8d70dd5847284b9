#pragma once

#include "common/core/maths/steps.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace petka::eat {

/// The field's default size. In the modes, the field takes the window's shape but keeps this area.
inline constexpr Vec kFieldUnits{800, 450};
/// The largest ratio of the field's long side to its short side, so that a ball of the winning size fits.
inline constexpr Fixed kLongestAspect = 3;

inline constexpr Fixed kStartRadiusUnits = 20;
inline constexpr Fixed kWinRadiusUnits = 150;
inline constexpr int kGrowthPercent = 10;
inline constexpr Fixed kArrowUnitsPerSecond = 300;
/// With a steady hand, the ball swallows food that comes this near to its rim.
inline constexpr Fixed kSteadyReachUnits = 10;

inline constexpr int kBallsPerWave = 3;
inline constexpr int kSmallestRadiusUnits = 10;
inline constexpr int kRadiusOverPlayerUnits = 10;
/// A new ball that is forced to be a threat has a radius of at least the player's, rounded down, plus this.
inline constexpr int kWeightedOverPlayerUnits = 8;
inline constexpr int kColours = 5;
inline constexpr int kFadeSteps = stepsInMs(500);
/// After a dangerous ball has faded in, it takes at least this long to reach a player who stays still.
inline constexpr int kWarningSteps = stepsInSeconds(1);
inline constexpr int kSafeOpeningSteps = stepsInSeconds(2);

/// The figures that make a mode hard: how often new balls come, how fast, and how dangerous.
struct Pressure {
    int waveSteps;
    Fixed unitsPerSecond;
    /// The percentage of new balls forced to be larger than the player, while `coverPercent` allows it.
    int dangerPercent;
    /// `dangerPercent` is ignored while the player and larger balls cover over this percentage of the field.
    int coverPercent;
    /// The most by which a ball that `dangerPercent` forces to be larger exceeds the player's radius.
    int mostOverPlayerUnits = kRadiusOverPlayerUnits;
    int hunterPercent = 0;  ///< The percentage of dangerous balls that chase the player.
    int runawayPercent = 0; ///< The percentage of edible balls that flee from the player.

    bool operator==(const Pressure&) const = default;
};

struct Mode {
    std::string_view id;
    Pressure pressure;
    bool endless = false;
    int scoring = 1;

    bool operator==(const Mode&) const = default;
};

/// Zoom-out rate in `endless`: each second, the player's radius loses this percentage of its excess over
/// kStartRadiusUnits.
inline constexpr int kZoomPercentPerSecond = 30;
/// A ball that the zoom shrinks below this radius is removed.
inline constexpr Fixed kSpeckRadiusUnits = 5;
inline constexpr int kFoodPerStage = 30;
/// A ball that chases or flees from the player gives up after at most this long, and flies straight on.
inline constexpr int kHabitSteps = stepsInSeconds(6);
inline constexpr int kHunterTurnPercentPerSecond = 70;
inline constexpr int kRunawayTurnPercentPerSecond = 500;
inline constexpr Fixed kFrightUnits = 110;

/// Returns the pressure at a level of `endless`, counted from 1.
constexpr Pressure pressureAt(int stage) {
    return {.waveSteps = stepsInMs(std::max(600, 1150 - 50 * stage)),
            .unitsPerSecond = std::min(240, 30 + 7 * stage),
            .dangerPercent = std::min(75, 4 * stage),
            .coverPercent = std::min(40, 10 + 2 * stage),
            .mostOverPlayerUnits = std::min(70, kRadiusOverPlayerUnits + 2 * stage),
            .hunterPercent = std::clamp(10 * (stage - 2), 0, 60),
            .runawayPercent = std::clamp(10 * (stage - 3), 0, 50)};
}

inline constexpr Mode kEasy{"easy", {stepsInMs(1500), 20, 0, 100}};
inline constexpr Mode kMedium{"medium", {stepsInMs(1000), 50, 80, 30}};
inline constexpr Mode kHard{"hard", {stepsInMs(500), 100, 87, 33}};
inline constexpr Mode kEndless{"endless", pressureAt(1), true};
// These are played in a World, and have no Pressure.
inline constexpr Mode kEvolution{"evolution", {}};
inline constexpr Mode kArena{"arena", {}};
inline constexpr Mode kArenaForTwo{"arena-two", {}};
inline constexpr std::array kModes{kEasy, kMedium, kHard, kEndless, kEvolution, kArena, kArenaForTwo};

} // namespace petka::eat
