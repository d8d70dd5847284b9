#include "games/adventures/model/enemies.h"

namespace petka::adventures {

void Enemy::fly(Vec heading, Fixed unitsPerSecond) {
    velocity = withLength(heading, unitsPerSecond);
    centre += travel(velocity);
    ++age;
}

Paper::Gait Paper::gait() const {
    const int time = age % (kFlutterSteps + kPoiseSteps + kDartSteps);
    if (time < kFlutterSteps)
        return Gait::Flutter;
    return time < kFlutterSteps + kPoiseSteps ? Gait::Poise : Gait::Dart;
}

void Paper::move(Vec player) {
    if (gait() == Gait::Dart) {
        fly(aim, breed.unitsPerSecond * kDartPercent / 100);
        return;
    }
    aim = player - centre;
    // A triangle wave from -2 to 2 swings it from side to side.
    const Fixed sway = Fixed::ratio(8 * std::abs(age % (2 * kSwaySteps) - kSwaySteps), 2 * kSwaySteps) - 2;
    fly(aim + across(aim) * sway, gait() == Gait::Flutter ? breed.unitsPerSecond : Fixed(0));
}

void Pen::move(Vec player) {
    aim = player == centre ? aim : withLength(player - centre, 1);
    const Vec around = player - withLength(aim + across(aim) / 4, kPenDistanceUnits);
    const Vec post = kLevels[kExamLevel].floor.clamp(around);
    const bool still = signalling() || within(centre, post, travel(breed.unitsPerSecond));
    fly(post - centre, still ? Fixed(0) : breed.unitsPerSecond);
}

std::optional<Bullet> Pen::shot() const {
    if (age % kPenShotSteps != 0)
        return {};
    return Bullet{centre + aim * breed.radiusUnits, aim * kEnemyShot.unitsPerSecond};
}

bool Boss::move(Random& random) {
    const bool settingOff = (age + 1) % kBossMoveSteps == 0;
    if (settingOff)
        post = (post + 1 + random.below(post < 0 ? 4 : 3)) % static_cast<int>(kBossPosts.size());
    const Vec target = post < 0 ? centre : kBossPosts[post];
    const bool there = within(centre, target, travel(breed.unitsPerSecond));
    fly(target - centre, there ? Fixed(0) : breed.unitsPerSecond);
    return settingOff;
}

std::vector<Bullet> Boss::volley(Vec player) {
    std::vector<Bullet> enemyShots;
    if (!angry() || ++angrySteps % kVolleySteps != kSignalSteps)
        return enemyShots;
    const Vec aim = player == centre ? Vec{0, 1} : withLength(player - centre, 1);
    for (int side = -kShotsPerVolley / 2; side <= kShotsPerVolley / 2; ++side)
        enemyShots.push_back(
            {centre, withLength(aim + across(aim) * side * 2 / 5, kEnemyShot.unitsPerSecond)});
    return enemyShots;
}

} // namespace petka::adventures
