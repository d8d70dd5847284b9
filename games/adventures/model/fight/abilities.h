#pragma once

#include "games/adventures/model/boons/build.h"
#include "games/adventures/model/fight/weapon.h"

namespace petka::adventures {

/// The players' speed, weapons and other powers. The default values are those used outside the campaign.
struct Abilities {
    Fixed unitsPerSecond = kPlayer.unitsPerSecond;
    Fixed bulletUnitsPerSecond = kBullet.unitsPerSecond;
    int fireRatePercent = 100;
    int powerPercent = 100;
    int woundPercent = 100;
    int coffeeHealth = kCoffeeHealth;
    int pierces = 0;
    int bounces = 0;
    /// The least time between the starts of two dodges. 0 means that players cannot dodge.
    int dodgeIntervalSteps = 0;
    bool dodgeWipesShots = false;
    bool fires = true;
    int shotScale = 1; ///< How many times as wide as usual the players' shots are.
    /// If true, blasts, cars, sparks and presses do not hurt the players.
    bool safeFromMachines = false;
    /// If true, the fire key aims at a nearby enemy, so that a player can shoot and back away. It does not
    /// lead the enemy, and fires at kKeyAimRatePercent unless the player walks toward the enemy.
    bool keyAims = false;
    int pushPercent = 0;  ///< How far a hit pushes an enemy back, in percent of its damage.
    int hitPercent = 100; ///< Scales all damage that the players do, whatever does it.
    std::array<bool, kWeapons.size()> weapons{true};

    bool has(Weapon weapon) const { return weapons[static_cast<std::size_t>(weapon)]; }
    void add(Weapon weapon) { weapons[static_cast<std::size_t>(weapon)] = true; }
    /// Adds what a build does to running and dodging.
    void add(const Build& build) {
        const int skates = build[Trait::Skates];
        unitsPerSecond = unitsPerSecond * (100 + skates / 4) / 100;
        dodgeIntervalSteps = std::max(kLeastDodgeIntervalSteps, dodgeIntervalSteps * 100 / (100 + skates));
    }
    bool operator==(const Abilities&) const = default;
};

} // namespace petka::adventures
