#pragma once

#include "common/core/maths/steps.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace petka::adventures {

inline constexpr Vec kViewUnits{1280, 720};
inline constexpr Fixed kScrollUnitsPerSecond = 40;
/// A warning shows while the player is this near the bottom of the scrolling view.
inline constexpr Fixed kWarningUnits = 130;
inline constexpr Fixed kBottomMarginUnits = 24;

/// The stats of a player, an enemy or a shot. `radiusUnits` is the radius of its hit circle.
struct Breed {
    Fixed radiusUnits;
    Fixed unitsPerSecond;
    int health = 0;
    int damage = 0;
    int points = 0;
};

inline constexpr Breed kPlayer{32, 200, 100};
inline constexpr Breed kBullet{12, 400, 0, 10};
inline constexpr Breed kEnemyShot{13, 260, 0, 15}; ///< The default stats of an enemy's shot.

inline constexpr int kFireSteps = stepsInMs(250);
inline constexpr Fixed kMuzzleUnits = 46;
inline constexpr int kKeyAimRatePercent = 60;
inline constexpr int kGraceSteps = stepsInSeconds(1);
/// When one key of a diagonal pair is released, the player keeps facing diagonally for this long.
inline constexpr int kDiagonalSteps = stepsInMs(90);

inline constexpr int kLongestFlightSteps = stepsInSeconds(8);
inline constexpr Fixed kRulerRadiusUnits = 30;

/// The percentage of each hit's damage that a player takes, for each value of `Aids::sturdy`.
inline constexpr std::array kSturdyWoundPercents{100, 70, 45, 25};
/// With a steady hand, a player goes on firing at enemies for this long after letting go.
inline constexpr int kSteadyFireSteps = stepsInSeconds(4);

inline constexpr int kDodgeSteps = stepsInMs(300);
inline constexpr Fixed kDodgeUnitsPerSecond = 680;
/// Trait::Skates never makes dodges follow each other more closely, since a dodging player cannot be hurt.
inline constexpr int kLeastDodgeIntervalSteps = stepsInMs(520);
/// On a wet floor, a player's acceleration is limited to this many units per second squared.
inline constexpr Fixed kWetGrip = 620;

inline constexpr Fixed kReviveReachUnits = 110;
inline constexpr int kReviveSteps = stepsInMs(1500);
inline constexpr int kRevivedHealth = 40;
/// A second player leaves the game after this long without input, provided that neither player is down.
inline constexpr int kPartnerIdleSteps = stepsInSeconds(20);
inline constexpr int kHealthForTwoPercent = 150;

/// The usual time for which a warning ring marks the spot where an enemy is about to appear.
inline constexpr int kArrivalSteps = stepsInMs(750);
inline constexpr int kFuseSteps = stepsInMs(750);
inline constexpr Fixed kBlastRadiusUnits = 190;
inline constexpr int kBlastDamage = 40;
/// The damage that a hazard, such as a printer's blast or a car, does to an enemy.
inline constexpr int kTrapDamage = 80;

inline constexpr int kCoffeeHealth = 25;
inline constexpr int kCoffeeSteps = stepsInSeconds(10);
inline constexpr Fixed kCoffeeRadiusUnits = 26;

inline constexpr int kOpeningSteps = stepsInMs(1200);
inline constexpr int kSpawnSteps = stepsInMs(500);

struct Level {
    Fixed heightUnits;
    Box floor;
    Vec start;
    Box exit; ///< The area to walk into to leave a cleared level. Empty for the last level.
    int enemies;
    int enemiesAtOnce;
};

inline constexpr std::array<Level, 3> kLevels{
    {{1500, {150, 0, 1130, 1500}, {640, 1260}, {0, 240, 200, 460}, 16, 2},
     {1500, {150, 150, 1130, 1350}, {640, 1220}, {0, 270, 200, 430}, 28, 3},
     {720, {150, 150, 1130, 704}, {640, 620}, {}, 0, 0}}};
inline constexpr int kExamLevel = 2;
inline constexpr Vec kBossStart{640, 275};

/// A game mode, such as a difficulty level. Its percentages scale the enemies' number and strength.
struct Mode {
    std::string_view id;
    int enemyPercent;
    int speedPercent;
    int damagePercent;
    int bossHealthPercent;
    int extraAtOnce;
    int coffeeChancePercent;
    bool resit = false; ///< The mode plays endless waves in the exam room.
    int scoring = 1;
};

inline constexpr Mode kEasy{"easy", 75, 80, 50, 70, 0, 20};
inline constexpr Mode kNormal{"normal", 100, 100, 100, 100, 0, 14};
inline constexpr Mode kHard{"hard", 150, 125, 100, 130, 2, 8};
inline constexpr Mode kResit{"resit", 100, 100, 75, 60, 0, 5, true};
/// The semester is played by a Semester, which has figures of its own.
inline constexpr Mode kSemester{"semester", 100, 100, 100, 100, 0, 0};
inline constexpr std::array kModes{kEasy, kNormal, kHard, kResit, kSemester};

/// The enemies of one level, or of one wave of `resit`. `speedPercent` multiplies Mode::speedPercent.
struct Wave {
    int enemies = 0;
    int atOnce = 0;
    bool boss = false;
    int penPercent = 0;
    int folderPercent = 0;
    int speedPercent = 100;
    int healthPercent = 100;
    int spawnSteps = kSpawnSteps;
};

inline constexpr int kWavesPerBoss = 5;
/// The highest wave number allowed in a saved round, so that enemy health cannot overflow.
inline constexpr int kLastWave = 500;

/// Returns the wave with this number, counted from 1, of the endless `resit` mode.
constexpr Wave waveNumbered(int number) {
    const bool boss = number % kWavesPerBoss == 0;
    const int late = std::max(0, number - kWavesPerBoss);
    return {.enemies = boss ? number : 9 + number,
            .atOnce = std::min(14, 2 + number * 2 / 3),
            .boss = boss,
            .penPercent = number < 3 ? 0 : 20,
            .folderPercent = number < 4 ? 0 : 15,
            .speedPercent = std::min(150, 80 + 4 * number),
            .healthPercent = 100 + 7 * late * late,
            .spawnSteps = stepsInMs(std::max(250, 700 - 30 * number))};
}

} // namespace petka::adventures
