#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures {
namespace {

constexpr int kPatternWarningSteps = stepsInMs(700);
constexpr Fixed kRoamingMarginUnits = 150;
constexpr Fixed kLongestBeamUnits = 1600;

} // namespace

Vec roamTarget(Fight& fight) {
    const Vec half = fight.arena.centre() - fight.arena.corner();
    return fight.random.pointIn(fight.arena.grown(-std::min({kRoamingMarginUnits, half.x, half.y})));
}

void runBoss(std::span<const Pattern> patterns, int pauseSteps, Enemy& boss, Fight& fight) {
    boss.count %= static_cast<int>(patterns.size());
    const Pattern& pattern = patterns[boss.count];
    if (boss.pose == Pose::Attacking) {
        pattern.play(boss, fight, boss.poseSteps - 1);
        if (boss.poseSteps < pattern.steps)
            return;
        boss.setPose(Pose::Moving);
        boss.count = (boss.count + 1) % static_cast<int>(patterns.size());
        boss.spot = roamTarget(fight);
    } else if (boss.pose == Pose::Warning) {
        boss.face(fight.targetFrom(boss.centre));
        if (boss.poseSteps >= kPatternWarningSteps)
            boss.setPose(Pose::Attacking);
    } else if (boss.poseSteps < pauseSteps) {
        goTo(boss.spot, boss, boss.breed.unitsPerSecond);
    } else {
        boss.velocity = {};
        boss.setPose(Pose::Warning);
        fight.report(Event::Kind::Signalled, boss.centre);
    }
}

Bullet bossShot(Bullet::Type type, Vec from, Vec direction, Fixed unitsPerSecond) {
    Bullet shot = enemyShot(type, from, direction, unitsPerSecond);
    shot.damage = kBossShotDamage;
    return shot;
}

Hazard beamThrough(Vec point, Vec direction, int warningSteps, const Fight& fight) {
    const Vec reach = withLength(direction, kLongestBeamUnits);
    return beamAlong(fight.terrain.endOfSight(point, point - reach),
                     fight.terrain.endOfSight(point, point + reach), warningSteps, kBossHazardDamage);
}

} // namespace petka::adventures
