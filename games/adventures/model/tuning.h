#pragma once

#include "common/core/steps.h"

#include <array>
#include <string_view>

namespace petka::adventures {

inline constexpr Vec kViewUnits{1280, 720};
inline constexpr Fixed kScrollUnitsPerSecond = 40;
/// The player is warned when the bottom of the view is this near, and cannot walk into the last of it.
inline constexpr Fixed kWarningUnits = 130;
inline constexpr Fixed kBrinkUnits = 24;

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
inline constexpr Breed kMark{13, 260, 0, 15}; ///< one shot of the boss's volley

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

inline constexpr std::array<Vec, 4> kBossPosts{{{285, 275}, {285, 640}, {1020, 275}, {1020, 640}}};
inline constexpr int kBossMoveSteps = stepsInSeconds(2);
inline constexpr int kVolleySteps = stepsInSeconds(4);
inline constexpr int kSignalSteps = stepsInMs(900);
inline constexpr int kMarksPerVolley = 5;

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

/// Each is a percentage of the figures above, but for the last two.
struct Mode {
    std::string_view id;
    int enemyPercent;
    int speedPercent;
    int damagePercent;
    int bossHealthPercent;
    int extraAtOnce;
    int coffeeChancePercent;
};

inline constexpr Mode kEasy{"easy", 75, 80, 50, 70, 0, 20};
inline constexpr Mode kNormal{"normal", 100, 100, 100, 100, 0, 14};
inline constexpr Mode kHard{"hard", 150, 125, 100, 130, 2, 8};
inline constexpr std::array kModes{kEasy, kNormal, kHard};

} // namespace petka::adventures
