#pragma once

#include "games/adventures/model/fight/bullet.h"

namespace petka::adventures {

enum class Weapon { Pen, Stapler, Ruler, Laser, Bands, Planes, Punch, Chalk };
inline constexpr std::array kWeapons{Weapon::Pen,   Weapon::Stapler, Weapon::Ruler, Weapon::Laser,
                                     Weapon::Bands, Weapon::Planes,  Weapon::Punch, Weapon::Chalk};
/// The weapons' names in a stage's file and in a saved round, in the order of Weapon.
inline constexpr std::array<std::string_view, kWeapons.size()> kWeaponNames{
    "pen", "stapler", "ruler", "laser", "bands", "planes", "punch", "chalk"};

struct WeaponFigures {
    Bullet::Type type;
    int fireSteps;
    int damage;
    int speedPercent; ///< The shot's speed, as a percentage of Abilities::bulletUnitsPerSecond.
    int lifeSteps;    ///< The time until the shot vanishes. A ruler turns back instead.
    int sideShots = 0;
    /// The sideways slope between neighbouring bullets of a fan, in units sideways for each unit forward.
    Fixed spreadSlope = Fixed::ratio(1, 4);
    int scatterDegrees = 0; ///< How far a shot may stray from the aim.
    int bounces = 0;
    int homing = 0;
    int splashUnits = 0;
};

constexpr WeaponFigures figuresOf(Weapon weapon) {
    using enum Bullet::Type;
    constexpr std::array<WeaponFigures, kWeapons.size()> kFigures{
        {{Ink, kFireSteps, kBullet.damage, 100, kLongestFlightSteps},
         {Staple, stepsInMs(560), 7, 110, stepsInMs(380), 2, Fixed::ratio(1, 7)},
         {Ruler, stepsInMs(850), 16, 95, stepsInMs(520)},
         {Laser, stepsInMs(700), 24, 380, kLongestFlightSteps},
         {.type = Band,
          .fireSteps = stepsInMs(430),
          .damage = 18,
          .speedPercent = 125,
          .lifeSteps = stepsInSeconds(3),
          .bounces = 3},
         {.type = Plane,
          .fireSteps = stepsInMs(360),
          .damage = 12,
          .speedPercent = 65,
          .lifeSteps = stepsInMs(2400),
          .scatterDegrees = 14,
          .homing = 5},
         {.type = Confetti,
          .fireSteps = stepsInMs(95),
          .damage = 5,
          .speedPercent = 110,
          .lifeSteps = stepsInMs(520),
          .scatterDegrees = 8},
         {.type = Chalk,
          .fireSteps = stepsInMs(850),
          .damage = 32,
          .speedPercent = 75,
          .lifeSteps = stepsInMs(900),
          .splashUnits = 130}}};
    return kFigures[static_cast<std::size_t>(weapon)];
}

} // namespace petka::adventures
