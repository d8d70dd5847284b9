// A red pen circles the player at a distance, hangs still as a warning, and shoots. Take cover.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::pen {
namespace {

constexpr Fixed kDistanceUnits = 380;
constexpr int kShotSteps = stepsInSeconds(3);
constexpr int kSignalSteps = stepsInMs(600);

void act(Enemy& pen, Fight& fight) {
    const Vec target = fight.targetFrom(pen.centre);
    pen.face(target);
    pen.pose = pen.age % kShotSteps >= kShotSteps - kSignalSteps ? Pose::Warning : Pose::Moving;
    const Vec way = wayTo(target, pen, fight);
    const Vec around = target - withLength(pen.aim + across(pen.aim) / 4, kDistanceUnits);
    if (pen.pose == Pose::Warning)
        pen.velocity = {};
    else if (pen.detour && !fight.terrain.inSight(pen.centre, target))
        pen.head(way, pen.breed.unitsPerSecond);
    else
        goTo(fight.terrain.floor().grown(-pen.breed.radiusUnits).clamp(around), pen,
             pen.breed.unitsPerSecond);
    if (pen.age % kShotSteps == 0)
        shootFan(enemyShot(Bullet::Type::Cross, pen.centre + pen.aim * pen.breed.radiusUnits, pen.aim,
                           kEnemyShot.unitsPerSecond * fight.scaling.shotSpeedPercent / 100),
                 1, 0, fight);
}

} // namespace

constexpr Kind kKind{
    .id = "pen", .letter = 'n', .breed = {28, 150, 20, 20, 15}, .act = act, .touch = Kind::Touch::Spent};

} // namespace petka::adventures::pen
