// The saved state of a round, and of everything in it.
#include "games/adventures/model/round.h"

namespace petka::adventures {
namespace {

/// The enemies' health grows with the square of the wave, and past this it would overflow.
constexpr int kLastWave = 500;
constexpr int kMostHealth = 20'000'000;
constexpr std::size_t kMostOfAKind = 1000;
constexpr int kLongestWaitSteps = stepsInSeconds(60);
/// A direction is 1 long, but for rounding.
constexpr Fixed kLongestDirection = 2;

} // namespace

void Bullet::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["velocity"].point(velocity);
    saved["damage"].number(damage, 0, kMostHealth);
    saved["pierces"].number(pierces, 0, 10);
}

void Gear::fields(Fields saved) {
    const auto count = [&](const char* name, Upgrade upgrade, int most) {
        saved[name].number(counts_[static_cast<int>(upgrade)], 0, most);
    };
    count("spread", Upgrade::Spread, 10);
    count("pierce", Upgrade::Pierce, 10);
    count("rapid", Upgrade::Rapid, 10);
    count("speed", Upgrade::Speed, 10);
    count("power", Upgrade::Power, kLastWave);
    count("shield", Upgrade::Shield, 2 * kLastWave);
}

void Player::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["health"].number(health, 1, kPlayer.health);
    saved["facing"].point(facing, kLongestDirection);
    saved["stepsWalked"].number(stepsWalked, 0, kMostSteps);
    saved["stepsOffDiagonal"].number(stepsOffDiagonal, 0, kMostSteps);
    saved["coolingSteps"].number(coolingSteps, 0, kLongestWaitSteps);
    saved["graceSteps"].number(graceSteps, 0, kLongestWaitSteps);
    gear.fields(saved["gear"]);
}

void Enemy::fields(Fields saved) {
    saved["radius"].number(breed.radiusUnits, 1, 200);
    saved["unitsPerSecond"].number(breed.unitsPerSecond, 0, 1000);
    saved["fullHealth"].number(breed.health, 1, kMostHealth);
    saved["damage"].number(breed.damage, 0, 1000);
    saved["points"].number(breed.points, 0, 1000);
    saved["centre"].point(centre);
    saved["velocity"].point(velocity);
    saved["health"].number(health, 1, breed.health);
    saved["age"].number(age, 0, kMostSteps);
}

void Paper::fields(Fields saved) {
    Enemy::fields(saved);
    saved["aim"].point(aim);
}

void Pen::fields(Fields saved) {
    Enemy::fields(saved);
    saved["aim"].point(aim, kLongestDirection);
}

void Boss::fields(Fields saved) {
    Enemy::fields(saved);
    saved["post"].number(post, -1, static_cast<int>(kBossPosts.size()) - 1);
    saved["angrySteps"].number(angrySteps, 0, kMostSteps);
}

void Coffee::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["stepsLeft"].number(stepsLeft, 1, kLongestWaitSteps);
}

void Gift::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["upgrade"].choice(upgrade, {"spread", "pierce", "rapid", "speed", "power", "shield", "rest"});
}

void Cast::fields(Fields saved) {
    saved["books"].list(books, kMostOfAKind);
    saved["papers"].list(papers, kMostOfAKind);
    saved["pens"].list(pens, kMostOfAKind);
    saved["folders"].list(folders, kMostOfAKind);
    saved["boss"].optional(boss, &Boss::fields);
    saved["bullets"].list(bullets, kMostOfAKind);
    saved["enemyShots"].list(enemyShots, kMostOfAKind);
    saved["coffees"].list(coffees, kMostOfAKind);
    saved["gifts"].list(gifts, kUpgradesOffered);
}

void Round::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    const Fields start = saved["levelStart"];
    start["level"].number(checkpoint_.level, mode_.resit ? kExamLevel : 0, kExamLevel);
    start["health"].number(checkpoint_.health, 1, kPlayer.health);
    start["points"].number(checkpoint_.points, 0, status_.score);
    start["steps"].number(checkpoint_.steps, 0, status_.steps);
    player_.fields(saved["player"]);
    cast_.fields(saved["cast"]);
    saved["wave"].number(waveNumber_, 1, kLastWave);
    saved["viewTop"].number(viewTop_, 0, level().heightUnits - kViewUnits.y);
    saved["levelSteps"].number(levelSteps_, 0, status_.steps);
    saved["enemiesToCome"].number(enemiesToCome_, 0, 2 * kLastWave);
    saved["stepsToSpawn"].number(stepsToSpawn_, 0, kLongestWaitSteps);
    saved.require(level().floor.contains(player_.centre));
    saved.require(mode_.resit || cast_.boss.has_value() == (checkpoint_.level == kExamLevel));
    wave_ = currentWave();
}

} // namespace petka::adventures
