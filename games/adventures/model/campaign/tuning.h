#pragma once

#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// The size of a stage's view. It fits a whole room of 18 by 9 tiles, with its walls.
inline constexpr Vec kStageViewUnits{1600, 900};
/// The greatest horizontal and vertical distance between two players, so that both stay in the view.
inline constexpr Vec kTetherUnits{1400, 700};
inline constexpr int kLeastCampaignMinutes = 30;

inline constexpr Abilities kStageAbilities{.unitsPerSecond = 290,
                                           .bulletUnitsPerSecond = 860,
                                           .fireRatePercent = 110,
                                           .dodgeIntervalSteps = stepsInSeconds(1),
                                           .keyAims = true,
                                           .pushPercent = 110};
/// The scaling of enemies in a stage, apart from `damagePercent`, which comes from the stage's Plan.
inline constexpr Scaling kStageScaling{.speedPercent = 110,
                                       .coffeeChancePercent = 3,
                                       .shotSpeedPercent = 140,
                                       .leastWarningSteps = stepsInMs(500)};

inline constexpr int kTries = 3;
inline constexpr int kGiantShotScale = 4;
/// The delay between losing one of the kTries and returning to the checkpoint.
inline constexpr int kFallSteps = stepsInMs(900);
/// A room's next wave is sent kWavePauseSteps after the number of its enemies has dropped to this or fewer.
inline constexpr int kStragglers = 1;
inline constexpr int kWavePauseSteps = stepsInMs(500);
/// The preferred distance from the nearest player or Fight::ward at which a wave's enemies appear.
inline constexpr Fixed kArrivalDistanceUnits = 560;

/// A ringleader's health is its kind's times this factor, and at least kLeastLeaderHealth.
inline constexpr int kLeaderHealthFactor = 7;
inline constexpr int kLeastLeaderHealth = 300;
inline constexpr int kLeaderSizePercent = 140;
inline constexpr int kLeaderPoints = 100;

inline constexpr Fixed kItemRadiusUnits = 34;
inline constexpr Fixed kStationRadiusUnits = 84;
inline constexpr int kSecretPoints = 250;
inline constexpr int kStationPoints = 50;
inline constexpr int kClockSeconds = 12;

inline constexpr Fixed kColleagueUnitsPerSecond = 280;
inline constexpr Fixed kColleagueDistanceUnits = 110;
/// The escorted colleague must be this near the exit for the players to leave.
inline constexpr Fixed kColleagueExitUnits = 260;
inline constexpr int kColleagueRecovery = 40; ///< The health the colleague regains per locked room cleared.

inline constexpr Fixed kBeltUnitsPerSecond = 170;
/// The length of one wind cycle: a calm, a warning and a gust. Each cycle's gust blows in another direction.
inline constexpr int kGustCycleSteps = stepsInSeconds(7);
inline constexpr int kGustWarningSteps = stepsInMs(1200);
inline constexpr int kGustSteps = stepsInMs(3600);
inline constexpr Fixed kGustUnitsPerSecond = 150;
inline constexpr Fixed kGustOnShots = 520;

} // namespace petka::adventures
