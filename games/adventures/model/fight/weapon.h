#pragma once

#include "games/adventures/model/fight/bullet.h"

namespace petka::adventures {

enum class Weapon { Pen, Stapler, Ruler, Laser };
inline constexpr std::array kWeapons{Weapon::Pen, Weapon::Stapler, Weapon::Ruler, Weapon::Laser};

struct WeaponFigures {
    Bullet::Type type;
    int fireSteps;
    int damage;
    int speedPercent; ///< The shot's speed, as a percentage of Abilities::bulletUnitsPerSecond.
    int lifeSteps;    ///< The time until the shot vanishes. A ruler turns back instead.
    int sideShots = 0;
    /// The sideways slope between neighbouring bullets of a fan, in units sideways for each unit forward.
    Fixed spreadSlope = Fixed::ratio(1, 4);
};

constexpr WeaponFigures figuresOf(Weapon weapon) {
    using enum Bullet::Type;
    constexpr std::array<WeaponFigures, kWeapons.size()> kFigures{
        {{Ink, kFireSteps, kBullet.damage, 100, kLongestFlightSteps},
         {Staple, stepsInMs(560), 7, 110, stepsInMs(380), 2, Fixed::ratio(1, 7)},
         {Ruler, stepsInMs(850), 16, 95, stepsInMs(520)},
         {Laser, stepsInMs(700), 24, 380, kLongestFlightSteps}}};
    return kFigures[static_cast<std::size_t>(weapon)];
}

} // namespace petka::adventures
