#pragma once

#include "common/core/input/aids.h"
#include "games/eat/model/tuning.h"

/// The tuning of the worlds of Food Chain, Evolution and the Arena. Every "size" of a ball or creature is its
/// radius.
namespace petka::eat {

inline constexpr int kLeastCampaignMinutes = 20;

/// The number of steps in a tick. The player's ball moves in every step, but creatures move only on ticks.
inline constexpr int kStepsPerTick = 8;
inline constexpr int kTicksPerSecond = kStepsPerSecond / kStepsPerTick;
/// A creature decides what to do once in this many ticks, and also when its mood runs out.
inline constexpr int kTicksPerThought = 4;

constexpr int ticksInMs(int ms) {
    return stepsInMs(ms) / kStepsPerTick;
}

/// The screen's area in a stage, in the pointer's coordinates, whose origin is the middle of the screen.
inline constexpr Box kScreen = boxAround({}, kFieldUnits / 2);
inline constexpr int kLowClockSteps = stepsInSeconds(10);

inline constexpr Fixed kUsualFirstSize = 14;
inline constexpr Fixed kLeastSize = 11;
inline constexpr Fixed kGreatestSize = 130;
/// An eater's area grows by this percentage of the area of the creature that it eats.
inline constexpr int kDigestedPercent = 11;
/// A creature does not bother with prey below this share of its own size.
inline constexpr int kWorthwhilePercent = 22;

/// Returns the multiplier of speed and sight range for a swimmer of this size: 1 at kUsualFirstSize.
inline Fixed scaleOf(Fixed size) {
    return squareRoot(size / kUsualFirstSize);
}

inline Fixed topSpeedOf(Fixed size) {
    return 190 * scaleOf(size);
}

inline Fixed sizeAfterMeal(Fixed size, Fixed meal, int digestedPercent = kDigestedPercent) {
    return squareRoot(size * size + meal * meal * digestedPercent / 100);
}

inline constexpr int kStageLives = 3;
inline constexpr int kMostLives = kStageLives + 1 + kAllAids.extraLives(); ///< With a second heart.
/// The ball is steered at full strength when the pointer is at least this far from it on the screen.
inline constexpr Fixed kFullSpeedPointerUnits = 70;
/// The ball's acceleration per second, as a multiple of the gap between its wanted and actual velocity.
inline constexpr Fixed kGripInWater = 5;
inline constexpr Fixed kGripInSpace = Fixed::ratio(5, 2);
inline constexpr Fixed kGripOnIce = Fixed::ratio(6, 5);
inline constexpr Fixed kWindUnitsPerSecond = 120;
inline constexpr int kWindCycleSteps = stepsInSeconds(9);
inline constexpr int kDashCostPercent = 5;
inline constexpr int kDashSpeedPercent = 270;
inline constexpr int kDashSteps = stepsInMs(300);
/// The least time between the starts of two dashes.
inline constexpr int kDashRestSteps = stepsInMs(700);
/// The longest time between bites that keeps the score multiplier for quick bites.
inline constexpr int kFrenzySteps = stepsInMs(1200);
inline constexpr int kSafeSteps = stepsInSeconds(3);
inline constexpr int kBittenLossPercent = 10;
inline constexpr int kPoisonLossPercent = 12;
inline constexpr int kDizzySteps = stepsInMs(1500);
/// The share of its speed that a swimmer keeps in mud, in ink, or when dizzy.
inline constexpr int kSluggishPercent = 55;

inline constexpr Fixed kViewFollowsPerSecond = 6;
inline constexpr Fixed kZoomFollowsPerSecond = 1;
/// The view can show this many screen units beyond the world's edge.
inline constexpr Fixed kViewOverhangUnits = 60;

inline constexpr int kChainCellUnits = 100;
/// A rock's radius. One empty cell between two rocks lets a swimmer of radius 40 pass.
inline constexpr Fixed kRockUnits = 60;
/// A pebble's radius. A swimmer of radius 22 just fits between pebbles in adjacent cells.
inline constexpr Fixed kPebbleUnits = 28;
inline constexpr Fixed kCurrentUnitsPerSecond = 130;
inline constexpr Fixed kWellReachUnits = 340;
/// A gravity well draws drifting swimmers into an orbit of this radius.
inline constexpr Fixed kOrbitUnits = 140;
/// The player's ball teleports when its centre is within this distance of a portal's centre.
inline constexpr Fixed kPortalUnits = 48;
/// The exit's radius. In an Exit task, the ball wins by touching that circle.
inline constexpr Fixed kExitUnits = 40;
inline constexpr int kPortalSafeSteps = stepsInSeconds(2);
inline constexpr Fixed kLargestHidden = 45;

/// Beyond this many screen units outside the view, most species move once per kTicksPerDistantMove ticks.
inline constexpr Fixed kLivelyUnits = 240;
inline constexpr int kTicksPerDistantMove = 5;
/// Once a stage has begun, only crumbs are born in the view or within this many screen units of it.
inline constexpr Fixed kUnseenUnits = 60;
/// A creature born after the start of a stage cannot move, eat or be eaten for this long.
inline constexpr int kBirthTicks = ticksInMs(500);
/// How long a creature must be larger than the player's ball before it can eat the ball. Also how long it
/// must chase Species::Young before biting. An announced attack needs no such chase.
inline constexpr int kGraceTicks = ticksInMs(600);
inline constexpr int kWarningTicks = ticksInMs(750);
inline constexpr int kChewTicks = ticksInMs(350);
/// A creature other than a giant or rival stops growing at this percentage of Population::mostSize.
inline constexpr int kFattestPercent = 115;
inline constexpr int kSwollenPercent = 190;
inline constexpr int kSplitPercent = 70;
inline constexpr int kInkTicks = ticksInMs(3500);
/// A wandering creature that was born in a home cell turns back when this far from its birthplace.
inline constexpr Fixed kHomeRangeUnits = 160;
/// If fewer edible creatures than this are in view, a crumb from outside the view is born again inside it.
inline constexpr int kLeastFoodInView = 4;
inline constexpr Fixed kCometUnitsPerSecond = 260;

/// Returns the least gap, rim to rim, between the player's ball and a larger creature at its birth.
inline Fixed fairGapOf(Fixed creatureSize, Fixed ballSize) {
    return std::max(topSpeedOf(ballSize), topSpeedOf(creatureSize) / 2) * 6 / 5 +
           kCurrentUnitsPerSecond * 3 / 2;
}

/// In an arena, a ball can eat the other if it has at least this percentage of the other's size.
inline constexpr int kOverpowerPercent = 118;
inline constexpr Fixed kLargestInArena = 50;
inline constexpr int kDigestedInArenaPercent = 24;
/// In an arena, a golden runaway counts as a meal of this many times its radius.
inline constexpr int kTreatTimes = 2;

/// Returns a ball's top speed in an arena, where the smaller ball can always get away.
inline Fixed arenaSpeedOf(Fixed size) {
    return 255 - size * 3 / 2;
}

inline constexpr int kPointsPerWound = 200;

// The bonuses for winning a stage.
inline constexpr int kPointsPerLifeLeft = 300;
inline constexpr int kPointsPerSpareSecond = 10;

} // namespace petka::eat
