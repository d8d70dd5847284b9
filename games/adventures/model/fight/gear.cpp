#include "games/adventures/model/fight/gear.h"

namespace petka::adventures {
namespace {

constexpr int kMostSpreads = 2;
constexpr int kMostOfOthers = 3;
constexpr int kSpeedPercentEach = 15;
constexpr int kRatePercentEach = 25;
constexpr int kDamageEach = 5;

} // namespace

bool Gear::spendShield() {
    if (count(Upgrade::Shield) == 0)
        return false;
    --counts_[static_cast<int>(Upgrade::Shield)];
    return true;
}

std::vector<Upgrade> Gear::offer(bool wounded, Random& random) const {
    std::vector<Upgrade> useful{Upgrade::Power, Upgrade::Shield};
    if (count(Upgrade::Spread) < kMostSpreads)
        useful.push_back(Upgrade::Spread);
    for (const Upgrade upgrade : {Upgrade::Pierce, Upgrade::Rapid, Upgrade::Speed})
        if (count(upgrade) < kMostOfOthers)
            useful.push_back(upgrade);
    // When too few other upgrades are left, Rest is offered even at full health.
    if (wounded || useful.size() < kUpgradesOffered)
        useful.push_back(Upgrade::Rest);
    random.shuffle(useful);
    useful.resize(kUpgradesOffered);
    return useful;
}

Fixed Gear::unitsPerSecond(const Abilities& abilities) const {
    return abilities.unitsPerSecond * (100 + kSpeedPercentEach * count(Upgrade::Speed)) / 100;
}

int Gear::fireSteps(Weapon weapon, const Abilities& abilities) const {
    return figuresOf(weapon).fireSteps * 100 /
           (abilities.fireRatePercent + kRatePercentEach * count(Upgrade::Rapid));
}

std::vector<Bullet> Gear::bullets(Weapon weapon, const Abilities& abilities, Vec muzzle, Vec facing) const {
    const WeaponFigures figures = figuresOf(weapon);
    const Fixed speed = abilities.bulletUnitsPerSecond * figures.speedPercent / 100;
    const int sides = figures.sideShots + count(Upgrade::Spread);
    std::vector<Bullet> fan;
    for (int side = -sides; side <= sides; ++side)
        fan.push_back(
            {.centre = muzzle,
             .velocity = (facing + across(facing) * figures.spreadSlope * side) * speed,
             .damage = figures.damage * abilities.powerPercent / 100 + kDamageEach * count(Upgrade::Power),
             .pierces = abilities.pierces + count(Upgrade::Pierce),
             .type = figures.type,
             .lifeSteps = figures.lifeSteps,
             .bounces = abilities.bounces + figures.bounces,
             .splashUnits = figures.splashUnits,
             .homing = figures.homing});
    return fan;
}

} // namespace petka::adventures
