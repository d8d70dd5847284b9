#pragma once

#include "games/eat/model/tuning.h"

/// The numbers of Food Chain. A size is a radius.
namespace petka::eat {

inline constexpr int kLeastCampaignMinutes = 20;

/// The ball moves in every step. The creatures, which are many, move once in a tick of eight.
inline constexpr int kStepsPerTick = 8;
inline constexpr int kTicksPerSecond = kStepsPerSecond / kStepsPerTick;
/// A creature looks around once in so many ticks.
inline constexpr int kTicksPerThought = 4;

constexpr int ticksInMs(int ms) {
    return stepsInMs(ms) / kStepsPerTick;
}

/// The screen of a stage, and the pointer on it, are measured from its middle.
inline constexpr Box kScreen = boxAround({}, kFieldUnits / 2);
inline constexpr int kLowClockSteps = stepsInSeconds(10);

// Sizes.
inline constexpr Fixed kUsualFirstSize = 14;
inline constexpr Fixed kLeastSize = 11;
inline constexpr Fixed kGreatestSize = 130;
/// An eater's area grows by this share of its meal's.
inline constexpr int kDigestedPercent = 11;
/// A creature does not bother with prey below this share of its own size.
inline constexpr int kWorthwhilePercent = 22;

/// How much faster a ball of this size swims than one of the usual first size, and how much further it sees.
inline Fixed scaleOf(Fixed size) {
    return squareRoot(size / kUsualFirstSize);
}

inline Fixed topSpeedOf(Fixed size) {
    return 190 * scaleOf(size);
}

inline Fixed sizeAfterMeal(Fixed size, Fixed meal) {
    return squareRoot(size * size + meal * meal * kDigestedPercent / 100);
}

// The ball.
inline constexpr int kStageLives = 3;
/// The pointer asks for the top speed from this far off, on the screen.
inline constexpr Fixed kFullSpeedPointerUnits = 70;
/// The share of the gap to the wanted speed that closes in a second, were it to close evenly.
inline constexpr Fixed kGripInWater = 5;
inline constexpr Fixed kGripInSpace = Fixed::ratio(5, 2);
inline constexpr int kDashCostPercent = 5;
inline constexpr int kDashSpeedPercent = 270;
inline constexpr int kDashSteps = stepsInMs(300);
/// From the start of one dash to the next.
inline constexpr int kDashRestSteps = stepsInMs(700);
/// A frenzy ends unless the next bite comes within this time.
inline constexpr int kFrenzySteps = stepsInMs(1200);
inline constexpr int kSafeSteps = stepsInSeconds(3);
inline constexpr int kBittenLossPercent = 10;
inline constexpr int kPoisonLossPercent = 12;
inline constexpr int kDizzySteps = stepsInMs(1500);
/// In mud, in ink, or when dizzy.
inline constexpr int kSluggishPercent = 55;

// The view.
inline constexpr Fixed kViewFollowsPerSecond = 6;
inline constexpr Fixed kZoomFollowsPerSecond = 1;
/// It shows this much of the screen beyond the world's edge.
inline constexpr Fixed kViewOverhangUnits = 60;

// The terrain.
inline constexpr int kChainCellUnits = 100;
/// Rocks that touch at a side or a corner let nobody through, and one cell between two lets size 40 through.
inline constexpr Fixed kRockUnits = 60;
/// Two pebbles side by side let size 22 through.
inline constexpr Fixed kPebbleUnits = 28;
inline constexpr Fixed kCurrentUnitsPerSecond = 130;
inline constexpr Fixed kWellReachUnits = 340;
/// A well draws what is adrift into an orbit this far from its middle.
inline constexpr Fixed kOrbitUnits = 140;
/// The ball jumps when its middle is this near to a portal's, and is then safe for a while.
inline constexpr Fixed kPortalUnits = 48;
inline constexpr int kPortalSafeSteps = stepsInSeconds(2);
/// Nothing larger can hide in weed.
inline constexpr Fixed kLargestHidden = 45;

// Creatures.
/// Further than this beyond the screen, ordinary creatures live only in one tick of five.
inline constexpr Fixed kLivelyUnits = 240;
inline constexpr int kTicksPerDoze = 5;
/// Only crumbs are born nearer than this to the screen.
inline constexpr Fixed kUnseenUnits = 60;
/// A newborn is faint, and does nothing, for this long.
inline constexpr int kBirthTicks = ticksInMs(500);
/// One that has just become larger than the ball, or just gone for the young one, is still harmless for this
/// long.
inline constexpr int kGraceTicks = ticksInMs(600);
inline constexpr int kWarningTicks = ticksInMs(750);
inline constexpr int kChewTicks = ticksInMs(350);
/// An ordinary creature stops growing at this share of the largest that its population is born.
inline constexpr int kFattestPercent = 115;
inline constexpr int kSwollenPercent = 190;
inline constexpr int kSplitPercent = 70;
inline constexpr int kInkTicks = ticksInMs(3500);
/// A creature with a home turns back this far from it.
inline constexpr Fixed kHomeRangeUnits = 160;
/// If the view holds fewer morsels than this, a crumb is brought into it.
inline constexpr int kLeastFoodInView = 4;
inline constexpr Fixed kCometUnitsPerSecond = 260;

/// A creature that is larger than the ball is born no nearer than this to its rim, which is more than it
/// could swim or be carried in its first second.
inline Fixed fairGapOf(Fixed creatureSize, Fixed ballSize) {
    return std::max(topSpeedOf(ballSize), topSpeedOf(creatureSize) / 2) * 6 / 5 +
           kCurrentUnitsPerSecond * 3 / 2;
}

// Points. A bite gives its size, multiplied by the frenzy.
inline constexpr int kPointsPerLifeLeft = 300;
inline constexpr int kPointsPerSpareSecond = 10;

} // namespace petka::eat
