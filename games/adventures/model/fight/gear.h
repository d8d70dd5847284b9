#pragma once

#include "common/core/maths/random.h"
#include "games/adventures/model/fight/abilities.h"

#include <vector>

namespace petka::adventures {

enum class Upgrade { Spread, Pierce, Rapid, Speed, Power, Shield, Rest };

inline constexpr std::array kUpgrades{Upgrade::Spread, Upgrade::Pierce, Upgrade::Rapid, Upgrade::Speed,
                                      Upgrade::Power,  Upgrade::Shield, Upgrade::Rest};
inline constexpr int kUpgradesOffered = 3;
inline constexpr Fixed kUpgradeRadiusUnits = 44;

/// The upgrades that a player holds, and their effect on the player's speed and shots.
class Gear {
public:
    int count(Upgrade upgrade) const { return counts_[static_cast<int>(upgrade)]; }
    void add(Upgrade upgrade) { ++counts_[static_cast<int>(upgrade)]; }
    bool spendShield();
    /// Returns kUpgradesOffered different random upgrades to choose from, leaving out those at their limit.
    std::vector<Upgrade> offer(bool wounded, Random& random) const;

    Fixed unitsPerSecond(const Abilities& abilities) const;
    int fireSteps(Weapon weapon, const Abilities& abilities) const;
    /// Returns the fan of bullets for firing `weapon` once. The middle bullet flies along `facing`.
    std::vector<Bullet> bullets(Weapon weapon, const Abilities& abilities, Vec muzzle, Vec facing) const;

    void fields(Fields saved);
    bool operator==(const Gear&) const = default;

private:
    std::array<int, kUpgrades.size()> counts_{};
};

} // namespace petka::adventures
