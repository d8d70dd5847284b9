// The first exam's boss. It attacks with sine waves, tangents, a limit, and from half health a Riemann sum.
#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures::calculus {
namespace {

void sineWaves(Enemy& boss, Fight& fight, int step) {
    turnToward(fight.targetFrom(boss.centre), boss, Fixed::ratio(1, 3));
    if (step % stepsInMs(150) != 0)
        return;
    Bullet shot = bossShot(Bullet::Type::Wave, boss.centre, boss.aim, 300);
    shot.swingUnits = 85;
    shootFan(shot, isDownTo(75, boss) ? 3 : 1, 50, fight);
}

void tangents(Enemy& boss, Fight& fight, int step) {
    if (step % stepsInMs(isDownTo(50, boss) ? 450 : 700) == 0)
        fight.addHazard(
            beamThrough(fight.targetFrom(boss.centre), fight.random.direction(), stepsInMs(850), fight));
}

/// Surrounds the player with a ring of shots that waits and then closes in. The ring has one gap.
void limit(Enemy& boss, Fight& fight, int step) {
    constexpr int kShots = 24;
    constexpr int kGap = 5;
    constexpr int kRadiusUnits = 300;
    constexpr int kUnitsPerSecond = 190;
    if (step % stepsInMs(2200) != 0)
        return;
    const Vec middle = fight.targetFrom(boss.centre);
    const Vec gap = withLength(fight.arena.centre() - middle + fight.random.pointInDisc(200), kRadiusUnits);
    for (int index = kGap; index < kShots; ++index) {
        const Vec out = turned(gap, (index - kGap / 2) * 360 / kShots);
        Bullet shot = bossShot(Bullet::Type::Limit, middle + out, -out, kUnitsPerSecond);
        shot.age = -stepsInMs(600);
        shot.lifeSteps = kStepsPerSecond * kRadiusUnits / kUnitsPerSecond;
        if (fight.arena.contains(shot.centre))
            fight.shoot(shot);
    }
    fight.report(Event::Kind::EnemyFired, middle);
}

/// Slams every second column of the arena, and in the next sweep the columns between those.
void riemannSum(Enemy& /*boss*/, Fight& fight, int step) {
    constexpr int kWidthUnits = 160;
    constexpr int kSweepSteps = stepsInMs(1500);
    if (step % kSweepSteps != 0)
        return;
    const Box& arena = fight.arena;
    int order = 0;
    for (Fixed x = arena.left + kWidthUnits / 2 + step / kSweepSteps % 2 * kWidthUnits; x < arena.right;
         x += 2 * kWidthUnits) {
        Hazard column = slamAt({x, arena.top + kWidthUnits / 2}, kWidthUnits / 2 - 10,
                               stepsInMs(950 + 70 * order++), kBossHazardDamage);
        column.to.y = arena.bottom - kWidthUnits / 2;
        fight.addHazard(column);
    }
}

constexpr std::array<Pattern, 4> kPatterns{{{stepsInMs(3000), sineWaves},
                                            {stepsInMs(2700), tangents},
                                            {stepsInMs(4000), limit},
                                            {stepsInMs(4400), riemannSum}}};

void act(Enemy& boss, Fight& fight) {
    runBoss(std::span(kPatterns).first(isDownTo(50, boss) ? 4 : 3),
            stepsInMs(isDownTo(25, boss) ? 800 : 1500), boss, fight);
}

} // namespace

constexpr Kind kKind{
    .id = "calculus", .letter = 'i', .breed = {70, 190, 2900, 30, 300}, .act = act, .role = Kind::Role::Boss};

} // namespace petka::adventures::calculus
