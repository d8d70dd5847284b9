#pragma once

#include "common/core/input/input.h"
#include "common/core/maths/steps.h"

#include <array>
#include <string_view>

namespace petka::bubbles {

inline constexpr int kLeastCampaignMinutes = 20;

// A stage is laid out on a grid. The band below the ground holds the status display.
inline constexpr int kCellUnits = 32;
inline constexpr int kColumns = 25;
inline constexpr int kRows = 13;
inline constexpr Fixed kTourGroundUnits = kRows * kCellUnits;
inline constexpr Box kTourAir{0, 0, kColumns * kCellUnits, kTourGroundUnits};
inline constexpr Box kTourField{0, 0, kTourAir.right, 476};

/// With this little time left the clock ticks aloud.
inline constexpr int kLowStageSteps = stepsInSeconds(10);

// The player's character.
inline constexpr int kLives = 3;
inline constexpr Fixed kTravellerShoulderUnits = 40;
/// The radius of the player's hit zone around his vertical centre line. He is drawn wider than this.
inline constexpr Fixed kTravellerReachUnits = 9;
inline constexpr Fixed kTravellerHeadUnits = 52;
inline constexpr Fixed kGripOnIceUnitsPerSecondSquared = 520;
inline constexpr int kSafeAfterHurtSteps = stepsInMs(2500);
/// In a contest, a player who is hurt, or frozen by the other's gift, can do nothing for this long.
inline constexpr int kDazedSteps = stepsInMs(1800);

// Darts.
inline constexpr Fixed kTourDartUnitsPerSecond = 760;
inline constexpr Fixed kArcDartUnitsPerSecond = 640;
inline constexpr Fixed kArcGravityUnits = 540;
/// A dart's speed limit, which is low enough that it cannot pass through a wall in one step.
inline constexpr Fixed kFastestDartUnitsPerSecond = 900;
inline constexpr int kDartLifeSteps = stepsInSeconds(3);
/// A dart hits a balloon if its tip passes within this distance of the balloon's edge.
inline constexpr Fixed kDartReachUnits = 3;
/// What Twist::Giant adds to the reach of a dart.
inline constexpr Fixed kGiantDartUnits = 17;
inline constexpr int kTripleSpreadDegrees = 7;

// Balloons.
/// A new wave's balloons are harmless, and cannot be hit, for at least this long.
inline constexpr int kArrivalSteps = stepsInMs(900);
/// The pieces of a popped balloon are harmless, and cannot be hit, for this long.
inline constexpr int kScatterSteps = stepsInMs(120);
/// The campaign's balloon hues, in degrees. They avoid the blue of Water and the pink of Friend balloons.
inline constexpr std::array kTourHues{355, 140, 28, 275, 52, 172, 95, 12};
inline constexpr std::array<std::string_view, kTourHues.size()> kHueNames{
    "red", "green", "orange", "violet", "yellow", "teal", "lime", "coral"};
/// The hues of each player's balloons in a contest: red and yellow.
inline constexpr PerSeat<int> kSeatHues{{355, 52}};
/// A freely floating balloon that sinks below this y is turned upward.
inline constexpr Fixed kLowestFloatUnits = 310;

struct WaterSize {
    Fixed radiusUnits;
    /// The upward speed after a bounce on the ground.
    Fixed bounceUnitsPerSecond;
};
inline constexpr std::array<WaterSize, 4> kWaterSizes{{{10, 285}, {16, 345}, {25, 400}, {37, 445}}};
inline constexpr Fixed kWaterGravityUnits = 360;
inline constexpr Fixed kWaterUnitsPerSecond = 85;
inline constexpr Fixed kWaterHopUnitsPerSecond = 170;

inline constexpr Fixed kBlastUnits = 76;
/// A bomb hurts the Airship from this far off its hull.
inline constexpr Fixed kBossBlastUnits = 45;
inline constexpr int kFuseSteps = stepsInMs(140);
/// The balloons of a chain pop this far apart, and half as far once kLongFuseSteps of them are waiting.
inline constexpr int kLinkSteps = stepsInMs(55);
inline constexpr int kLongFuseSteps = stepsInMs(500);
inline constexpr Fixed kFrostUnits = 170;
inline constexpr int kFreezeSteps = stepsInSeconds(5);
/// A frozen balloon is drawn cracked and shaking for this long before it thaws.
inline constexpr int kThawSteps = stepsInSeconds(1);
inline constexpr int kNeedleSteps = stepsInMs(260);
inline constexpr Fixed kNeedleUnitsPerSecond = 540;
inline constexpr Fixed kClusterScatterUnitsPerSecond = 95;

inline constexpr Fixed kDodgerSightUnits = 95;
inline constexpr Fixed kDodgeUnitsPerSecond = 400;
inline constexpr int kDodgeSteps = stepsInMs(160);
inline constexpr int kDodgerRestSteps = stepsInMs(2200);
inline constexpr Fixed kDodgerUnitsPerSecond = 55;

inline constexpr Fixed kCarrierSightUnits = 50;
inline constexpr Vec kSandbagOffset{0, 42};
inline constexpr int kCarrierRestSteps = stepsInSeconds(3);
inline constexpr int kGhostCycleSteps = stepsInMs(3200);
inline constexpr int kGhostHiddenSteps = stepsInMs(1400);

/// Once this few balloons are left and none has popped for kStrayAfterSteps, they drift to the player.
inline constexpr int kMostStrays = 2;
inline constexpr int kStrayAfterSteps = stepsInMs(2500);
inline constexpr Fixed kStrayUnitsPerSecond = 130;
inline constexpr Fixed kStrayHeightUnits = 115;

// Missiles.
inline constexpr int kWarningSteps = stepsInMs(700);
inline constexpr Fixed kMissileGravityUnits = 620;
inline constexpr Fixed kSnowballGravityUnits = 230;
inline constexpr Fixed kIcicleSightUnits = 26;
inline constexpr Fixed kJetUnitsPerSecond = 380;

// Wind.
/// A fan's acceleration of a dart, in units per second squared.
inline constexpr Fixed kDraughtOnDartUnits = 1900;
inline constexpr Fixed kDraughtOnBalloonUnitsPerSecond = 50;
inline constexpr Fixed kDraughtHalfWidthUnits = 44;
inline constexpr Fixed kDraughtLengthUnits = 9 * kCellUnits;
/// The strongest gust, as a fraction of a fan's strength.
inline constexpr Fixed kGustShare = Fixed::ratio(3, 10);
inline constexpr Fixed kGustOnTravellerUnitsPerSecond = 70;
inline constexpr int kGustCycleSteps = stepsInSeconds(12);

// Gifts.
inline constexpr Fixed kGiftFallUnitsPerSecond = 150;
inline constexpr Fixed kGiftReachUnits = 28;
inline constexpr int kGiftLifeSteps = stepsInSeconds(6);
inline constexpr int kTripleSteps = stepsInSeconds(9);
inline constexpr int kGiftSeconds = 10;

// Score points. Outside a contest, those for a pop are multiplied by `Streak::multiplier`.
inline constexpr int kPointsPerPop = 10;
/// Each pop of a chain is worth this much more than the pop before it, up to kMostPointsPerPop.
inline constexpr int kPointsPerLink = 2;
inline constexpr int kMostPointsPerPop = 60;
inline constexpr int kPointsPerBossHit = 100;
inline constexpr int kPointsPerStar = 100;
inline constexpr int kPointsPerLife = 200;
inline constexpr int kPointsPerSecondLeft = 5;
inline constexpr int kPointsPerDartLeft = 300;

} // namespace petka::bubbles
