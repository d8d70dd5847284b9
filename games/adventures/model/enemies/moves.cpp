#include "games/adventures/model/enemies/moves.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// An enemy plans its path this often, which is much cheaper than planning in every step.
constexpr int kPlanSteps = stepsInMs(100);
constexpr Fixed kFleeStrideUnits = 170;
constexpr int kSlamSteps = stepsInMs(120);
constexpr int kBeamSteps = stepsInMs(350);
constexpr Fixed kBeamRadiusUnits = 20;

bool plansNow(const Enemy& enemy) {
    return (enemy.age + enemy.tag) % kPlanSteps == 0;
}

} // namespace

Vec wayTo(Vec target, Enemy& enemy, Fight& fight) {
    if (!fight.terrain.isEmptyRoom() && plansNow(enemy)) {
        enemy.detour.reset();
        if (!fight.terrain.canWalk(enemy.centre, target) && fight.paths().reach(Cell::at(enemy.centre)))
            enemy.detour = fight.paths().waypoint(fight.terrain, enemy.centre);
    }
    return enemy.detour.value_or(target) - enemy.centre;
}

void chase(Enemy& enemy, Fight& fight) {
    enemy.head(wayTo(fight.targetFrom(enemy.centre), enemy, fight), enemy.breed.unitsPerSecond);
}

void flee(Enemy& enemy, Fight& fight) {
    if (!plansNow(enemy))
        return;
    const Vec hunter = fight.targetFrom(enemy.centre);
    const Vec way = std::ranges::max(kCompass, {}, [&](Vec each) {
        const Vec end = fight.terrain.endOfWalk(enemy.centre, enemy.centre + each * kFleeStrideUnits);
        return distance(end, hunter) / 2 + distance(end, enemy.centre) + dot(each, enemy.velocity) / 8;
    });
    enemy.head(way, enemy.breed.unitsPerSecond);
}

void goTo(Vec point, Enemy& enemy, Fixed unitsPerSecond) {
    enemy.head(point - enemy.centre,
               within(enemy.centre, point, travel(unitsPerSecond)) ? 0 : unitsPerSecond);
}

void turnToward(Vec point, Enemy& enemy, Fixed turnPerSecond) {
    const Vec wanted = withLength(point - enemy.centre, 1);
    const Vec side = dot(across(enemy.aim), wanted) < 0 ? -across(enemy.aim) : across(enemy.aim);
    const bool nearly = within(enemy.aim, wanted, travel(turnPerSecond));
    enemy.aim = nearly ? wanted : withLength(enemy.aim + side * travel(turnPerSecond), 1);
}

bool seesTarget(const Enemy& enemy, const Fight& fight, Fixed reach) {
    const Vec target = fight.targetFrom(enemy.centre);
    return plansNow(enemy) && within(enemy.centre, target, reach) &&
           fight.terrain.inSight(enemy.centre, target);
}

bool hasRunIntoWall(const Enemy& enemy, const Fight& fight) {
    const Vec step = enemy.aim * 4;
    const Vec next = fight.terrain.pushedOut(enemy.centre + step, enemy.breed.radiusUnits);
    return dot(next - enemy.centre, enemy.aim) < 3;
}

Vec freeSpotToward(Vec wanted, Vec from, const Fight& fight) {
    return fight.terrain.pushedOut(fight.terrain.endOfWalk(from, wanted), kPlayer.radiusUnits);
}

Enemy makeMinion(const Enemy& parent, const Kind& kind, Vec centre, const Fight& fight) {
    Enemy child = fight.makeEnemy(kind, centre);
    child.breed.points = 0;
    child.room = parent.room;
    return child;
}

void summon(const Enemy& parent, const Kind& kind, Vec offset, Fight& fight) {
    Enemy minion =
        makeMinion(parent, kind, freeSpotToward(parent.centre + offset, parent.centre, fight), fight);
    minion.arrivalSteps = kArrivalSteps;
    fight.add(minion);
}

bool isInCone(Vec point, Vec eye, Vec aim) {
    return within(point, eye, kConeUnits) &&
           dot(point - eye, aim) >= distance(point, eye) * sine(90 - kConeHalfDegrees);
}

Bullet enemyShot(Bullet::Type type, Vec from, Vec direction, Fixed unitsPerSecond) {
    return {.centre = from,
            .velocity = withLength(direction, unitsPerSecond),
            .damage = kEnemyShot.damage,
            .type = type};
}

void shootFan(const Bullet& middle, int count, int degreesApart, Fight& fight) {
    for (int index = 0; index < count; ++index) {
        Bullet shot = middle;
        shot.velocity = turned(middle.velocity, (2 * index - count + 1) * degreesApart / 2);
        fight.shoot(shot);
    }
    fight.report(Event::Kind::EnemyFired, middle.centre);
}

void shootRing(const Bullet& first, int count, Fight& fight) {
    shootFan(first, count, 360 / count, fight);
}

Hazard slamAt(Vec centre, Fixed radius, int warningSteps, int damage) {
    return {Hazard::Type::Slam, centre, centre, radius, warningSteps, kSlamSteps, damage};
}

Hazard beamAlong(Vec from, Vec to, int warningSteps, int damage) {
    return {Hazard::Type::Beam, from, to, kBeamRadiusUnits, warningSteps, kBeamSteps, damage};
}

void markTrack(const Enemy& enemy, Fixed reach, int warningSteps, Fight& fight) {
    const Vec end = fight.terrain.endOfWalk(enemy.centre, enemy.centre + enemy.aim * reach);
    fight.addHazard({Hazard::Type::Track, enemy.centre, end, enemy.breed.radiusUnits, warningSteps});
    fight.report(Event::Kind::Signalled, enemy.centre);
}

} // namespace petka::adventures
