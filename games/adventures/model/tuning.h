#pragma once

#include "common/core/steps.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace petka::adventures {

inline constexpr Vec kViewUnits{1280, 720};
inline constexpr Fixed kScrollUnitsPerSecond = 40;
/// The player is warned when the bottom of the view is this near, and cannot walk into the last of it.
inline constexpr Fixed kWarningUnits = 130;
inline constexpr Fixed kBottomMarginUnits = 24;

/// A hit box is a circle that fits the drawn body.
struct Breed {
    Fixed radiusUnits;
    Fixed unitsPerSecond;
    int health = 0;
    int damage = 0;
    int points = 0;
};

inline constexpr Breed kPlayer{32, 200, 100};
inline constexpr Breed kBullet{12, 400, 0, 10};
inline constexpr Breed kBook{32, 160, 20, 40, 5};
inline constexpr Breed kPaper{26, 200, 10, 20, 10};
inline constexpr Breed kBoss{60, 160, 780, 40, 100};
inline constexpr Breed kPen{28, 150, 20, 20, 15};
inline constexpr Breed kFolder{42, 85, 60, 40, 20};
inline constexpr Breed kEnemyShot{13, 260, 0, 15}; ///< one shot of a pen, or of the boss's volley

inline constexpr int kFireSteps = stepsInMs(250);
inline constexpr Fixed kMuzzleUnits = 46;
inline constexpr int kGraceSteps = stepsInSeconds(1);
/// Two keys that lift within this time of each other leave the player facing diagonally.
inline constexpr int kDiagonalSteps = stepsInMs(90);

/// A paper flutters nearer, hangs still as a warning, and darts at where the player was.
inline constexpr int kFlutterSteps = stepsInMs(1300);
inline constexpr int kPoiseSteps = stepsInMs(300);
inline constexpr int kDartSteps = stepsInMs(600);
inline constexpr int kSwaySteps = stepsInMs(650);
inline constexpr int kDartPercent = 190;

/// A pen keeps its distance, hangs still as a warning, and shoots.
inline constexpr Fixed kPenDistanceUnits = 380;
inline constexpr int kPenShotSteps = stepsInSeconds(3);
inline constexpr int kPenSignalSteps = stepsInMs(600);
inline constexpr int kPapersInFolder = 3;

inline constexpr std::array<Vec, 4> kBossPosts{{{285, 275}, {285, 640}, {1020, 275}, {1020, 640}}};
inline constexpr int kBossMoveSteps = stepsInSeconds(2);
inline constexpr int kVolleySteps = stepsInSeconds(4);
inline constexpr int kSignalSteps = stepsInMs(900);
inline constexpr int kShotsPerVolley = 5;

inline constexpr int kCoffeeHealth = 25;
inline constexpr int kCoffeeSteps = stepsInSeconds(10);
inline constexpr Fixed kCoffeeRadiusUnits = 26;

inline constexpr int kOpeningSteps = stepsInMs(1200);
inline constexpr int kSpawnSteps = stepsInMs(500);

struct Level {
    Fixed heightUnits;
    Box floor;
    Vec start;
    Box exit; ///< empty in the exam room
    int enemies;
    int enemiesAtOnce;
};

inline constexpr std::array<Level, 3> kLevels{
    {{1500, {150, 0, 1130, 1500}, {640, 1260}, {0, 240, 200, 460}, 16, 2},
     {1500, {150, 150, 1130, 1350}, {640, 1220}, {0, 270, 200, 430}, 28, 3},
     {720, {150, 150, 1130, 704}, {640, 620}, {}, 0, 0}}};
inline constexpr int kExamLevel = 2;

/// The percentages scale the figures above.
struct Mode {
    std::string_view id;
    int enemyPercent;
    int speedPercent;
    int damagePercent;
    int bossHealthPercent;
    int extraAtOnce;
    int coffeeChancePercent;
    bool resit = false; ///< the exam room, wave after wave
};

inline constexpr Mode kEasy{"easy", 75, 80, 50, 70, 0, 20};
inline constexpr Mode kNormal{"normal", 100, 100, 100, 100, 0, 14};
inline constexpr Mode kHard{"hard", 150, 125, 100, 130, 2, 8};
inline constexpr Mode kResit{"resit", 100, 100, 75, 60, 0, 5, true};
inline constexpr std::array kModes{kEasy, kNormal, kHard, kResit};

/// The enemies of one level, or of one wave of the resit. Its percentages scale those of the mode.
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

/// The waves of the resit, from 1. The enemies' health grows faster than any upgrade, so that every run ends.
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
