#include "games/adventures/model/gear.h"

namespace petka::adventures {
namespace {

constexpr int kMostSpreads = 2;
constexpr int kMostOfOthers = 3;
constexpr int kSpeedPercentEach = 15;
constexpr int kRatePercentEach = 25;
constexpr int kDamageEach = 5;
/// How far a side bullet strays for each unit that it flies.
constexpr Fixed kSpreadSlope = Fixed::ratio(1, 4);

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

Fixed Gear::unitsPerSecond() const {
    return kPlayer.unitsPerSecond * (100 + kSpeedPercentEach * count(Upgrade::Speed)) / 100;
}

int Gear::fireSteps() const {
    return kFireSteps * 100 / (100 + kRatePercentEach * count(Upgrade::Rapid));
}

std::vector<Bullet> Gear::bullets(Vec muzzle, Vec facing) const {
    std::vector<Bullet> fan;
    for (int side = -count(Upgrade::Spread); side <= count(Upgrade::Spread); ++side)
        fan.push_back({muzzle, (facing + across(facing) * kSpreadSlope * side) * kBullet.unitsPerSecond,
                       kBullet.damage + kDamageEach * count(Upgrade::Power), count(Upgrade::Pierce)});
    return fan;
}

} // namespace petka::adventures
