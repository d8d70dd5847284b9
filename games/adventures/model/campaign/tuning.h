#pragma once

#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// A room of 18 by 9 tiles is in sight whole, with its walls.
inline constexpr Vec kStageViewUnits{1600, 900};
/// Two players can get at most this far apart, so that both stay in the view.
inline constexpr Vec kTetherUnits{1400, 700};
inline constexpr int kLeastCampaignMinutes = 30;

inline constexpr Abilities kStageAbilities{.unitsPerSecond = 290,
                                           .bulletUnitsPerSecond = 860,
                                           .fireRatePercent = 110,
                                           .dodgeIntervalSteps = stepsInSeconds(1),
                                           .keyAims = true};
/// A stage gives the damage.
inline constexpr Scaling kStageScaling{.speedPercent = 110,
                                       .coffeeChancePercent = 3,
                                       .shotSpeedPercent = 140,
                                       .leastWarningSteps = stepsInMs(500)};

inline constexpr int kTries = 3;
/// From a fall to the return to the checkpoint.
inline constexpr int kFallSteps = stepsInMs(900);
/// The next wave comes when no more than this many of the last are left.
inline constexpr int kStragglers = 1;
inline constexpr int kWavePauseSteps = stepsInMs(500);
/// A wave arrives about this far from the players.
inline constexpr Fixed kArrivalDistanceUnits = 560;

inline constexpr Fixed kItemRadiusUnits = 34;
inline constexpr Fixed kStationRadiusUnits = 84;
inline constexpr int kSecretPoints = 250;
inline constexpr int kStationPoints = 50;
inline constexpr int kClockSeconds = 12;

inline constexpr Fixed kColleagueUnitsPerSecond = 280;
inline constexpr Fixed kColleagueDistanceUnits = 110;
/// The colleague has to be this near the exit too.
inline constexpr Fixed kColleagueExitUnits = 260;
inline constexpr int kColleagueRecovery = 40; ///< health, for each room that is cleared

inline constexpr Fixed kBeltUnitsPerSecond = 170;
/// A gust is announced, blows, and dies down; the next comes from another side.
inline constexpr int kGustCycleSteps = stepsInSeconds(7);
inline constexpr int kGustWarningSteps = stepsInMs(1200);
inline constexpr int kGustSteps = stepsInMs(3600);
inline constexpr Fixed kGustUnitsPerSecond = 150;
inline constexpr Fixed kGustOnShots = 520;

} // namespace petka::adventures
