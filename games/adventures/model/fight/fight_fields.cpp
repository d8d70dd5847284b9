// The saved state of a fight, and of everything in it.
#include "common/core/status.h"
#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {
namespace {

constexpr int kMostDamage = 30'000;
constexpr int kLongestWaitSteps = stepsInSeconds(60);
/// A direction has the length 1. This limit leaves room for rounding errors.
constexpr Fixed kLongestDirection = 2;
/// The line of a hazard may end beyond the map.
constexpr Fixed kFarthestHazard = 2 * Fields::kFarthest;

} // namespace

void Bullet::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["velocity"].point(velocity);
    saved["damage"].number(damage, 0, kMostDamage);
    saved["pierces"].number(pierces, 0, 10);
    saved["type"].choice(type, {"ink",      "staple", "ruler", "laser",   "band",   "plane",  "confetti",
                                "chalk",    "shard",  "blot",  "cracker", "cross",  "wave",   "fork",
                                "question", "letter", "spore", "limit",   "packet", "remark", "seal"});
    saved["age"].number(age, -kLongestWaitSteps, kLongestWaitSteps);
    saved["lifeSteps"].number(lifeSteps, 1, kLongestWaitSteps);
    saved["bounces"].number(bounces, 0, 30);
    saved["splits"].number(splits, 0, 4);
    saved["swing"].number(swingUnits, -500, 500);
    saved["owner"].number(owner, 0, 1);
    saved["returning"].flag(returning);
    saved["struck"].bits(struck);
    saved["size"].number(sizePercent, 100, 1000);
    saved["passes"].number(passes, 0, 100);
    saved["splash"].number(splashUnits, 0, 1000);
    saved["homing"].number(homing, 0, 100);
    saved["returns"].flag(returns);
}

void Gear::fields(Fields saved) {
    const auto count = [&](const char* name, Upgrade upgrade, int most) {
        saved[name].number(counts_[static_cast<int>(upgrade)], 0, most);
    };
    count("spread", Upgrade::Spread, 10);
    count("pierce", Upgrade::Pierce, 9);
    count("rapid", Upgrade::Rapid, 10);
    count("speed", Upgrade::Speed, 10);
    count("power", Upgrade::Power, kLastWave);
    count("shield", Upgrade::Shield, 2 * kLastWave);
}

void Player::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["health"].number(health, 0, kPlayer.health);
    saved["facing"].point(facing, kLongestDirection);
    saved["stepsWalked"].number(stepsWalked, 0, kMostSteps);
    saved["stepsOffDiagonal"].number(stepsOffDiagonal, 0, kMostSteps);
    saved["coolingSteps"].number(coolingSteps, 0, kLongestWaitSteps);
    saved["graceSteps"].number(graceSteps, 0, kLongestWaitSteps);
    gear.fields(saved["gear"]);
    saved["weapon"].choice(weapon, kWeaponNames);
    saved["velocity"].point(velocity, 1000);
    saved["dodgeSteps"].number(dodgeSteps, 0, kLongestWaitSteps);
    saved["stepsToDodge"].number(stepsToDodge, 0, kLongestWaitSteps);
    saved["steadyFireSteps"].number(steadyFireSteps, 0, kLongestWaitSteps);
    saved["stepsHelped"].number(stepsHelped, 0, kLongestWaitSteps);
    saved["volleys"].number(volleys, 0, kVolleyCycle - 1);
    saved["frenzySteps"].number(frenzySteps, 0, kLongestWaitSteps);
}

void Enemy::fields(Fields saved) {
    saved["kind"].row(kind, allKinds());
    saved["radius"].number(breed.radiusUnits, 1, 200);
    saved["unitsPerSecond"].number(breed.unitsPerSecond, 0, 1000);
    saved["fullHealth"].number(breed.health, 1, Enemy::kMostHealth);
    saved["damage"].number(breed.damage, 0, 1000);
    saved["points"].number(breed.points, 0, 1000);
    saved["centre"].point(centre);
    saved["velocity"].point(velocity, kFarthestHazard);
    saved["health"].number(health, 1, breed.health);
    saved["age"].number(age, 0, kMostSteps);
    saved["arrivalSteps"].number(arrivalSteps, 0, kLongestWaitSteps);
    saved["pose"].choice(pose, {"moving", "warning", "attacking", "resting", "hidden"});
    saved["poseSteps"].number(poseSteps, 0, kMostSteps);
    saved["shielded"].flag(shielded);
    saved["tag"].number(tag, 0, 63);
    saved["room"].number(room, kNoRoom, kLongestSide * kLongestSide);
    saved["detour"].optional(detour, [](Vec& point, Fields each) { each.point(point); });
    saved["aim"].point(aim, kLongestDirection);
    saved["spot"].point(spot);
    saved["count"].number(count, 0, kMostSteps);
    saved["rank"].number(rank, 0, 3);
    saved["reserve"].number(reserve, 0, kMostOnBar);
    saved["crowned"].flag(crowned);
    saved["chillSteps"].number(chillSteps, 0, kLongestWaitSteps);
    saved["burnSteps"].number(burnSteps, 0, kLongestWaitSteps);
}

void Hazard::fields(Fields saved) {
    saved["type"].choice(type, {"track", "slam", "beam", "tack", "blast", "car", "sparks", "press"});
    saved["from"].point(from, kFarthestHazard);
    saved["to"].point(to, kFarthestHazard);
    saved["radius"].number(radius, 1, 500);
    saved["warningSteps"].number(warningSteps, 1, kLongestWaitSteps);
    saved["activeSteps"].number(activeSteps, 0, kLongestWaitSteps);
    saved["damage"].number(damage, 0, 1000);
    saved["velocity"].point(velocity, 1000);
    saved["age"].number(age, 0, 2 * kLongestWaitSteps);
    saved["struck"].bits(struck);
}

void Coffee::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["stepsLeft"].number(stepsLeft, 1, kLongestWaitSteps);
}

void Ward::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["health"].number(health, 0, kHealth);
    saved["graceSteps"].number(graceSteps, 0, kLongestWaitSteps);
    saved["velocity"].point(velocity, 1000);
}

void Fight::fields(Fields saved) {
    random.fields(saved["random"]);
    saved["players"].list(players, kSeats.size());
    saved["ward"].optional(ward, &Ward::fields);
    saved["enemies"].list(enemies, kMostOfEach);
    saved["bullets"].list(bullets, kMostOfEach);
    saved["enemyShots"].list(enemyShots, kMostOfEach);
    saved["hazards"].list(hazards, kMostOfEach);
    saved["coffees"].list(coffees, kMostOfEach);
    saved["nextTag"].number(nextTag_, 0, 63);
    saved["clock"].number(clock_, 0, kClockCycle - 1);
    saved["partnerHealth"].number(partnerHealth_, 1, kPlayer.health);
    saved["partnerIdleSteps"].number(partnerIdleSteps_, 0, kLongestWaitSteps);
    saved.require(!players.empty());
    for (const Player& player : players)
        saved.require(terrain.floor().contains(player.centre));
}

} // namespace petka::adventures
