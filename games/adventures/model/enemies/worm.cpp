// A bookworm tunnels toward the player, comes up, and spits a ring. It can be hit only while it is up.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::worm {
namespace {

constexpr int kTunnelSteps = stepsInMs(1300);
constexpr int kLongestTunnelSteps = stepsInMs(3000);
constexpr int kRiseSteps = stepsInMs(750);
constexpr int kStaySteps = stepsInMs(1100);
constexpr Fixed kNearUnits = 270;
constexpr int kShots = 8;

void act(Enemy& worm, Fight& fight) {
    const bool isNear = within(worm.centre, fight.targetFrom(worm.centre), kNearUnits);
    if (worm.pose == Pose::Moving || worm.held(Pose::Resting, kStaySteps)) {
        worm.setPose(Pose::Hidden);
    } else if (worm.held(Pose::Hidden, isNear ? kTunnelSteps : kLongestTunnelSteps)) {
        worm.setPose(Pose::Warning);
    } else if (worm.held(Pose::Warning, kRiseSteps)) {
        worm.setPose(Pose::Resting);
        worm.face(fight.targetFrom(worm.centre));
        shootRing(enemyShot(Bullet::Type::Letter, worm.centre, turned(worm.aim, 180 / kShots)), kShots,
                  fight);
    }
    worm.velocity = {};
    if (worm.pose != Pose::Hidden)
        return;
    // The hidden worm still collides with walls, so that it never comes up inside a shelf.
    chase(worm, fight);
    const Vec step = travel(isNear ? across(worm.velocity) : worm.velocity);
    worm.velocity =
        (fight.terrain.pushedOut(worm.centre + step, worm.breed.radiusUnits) - worm.centre) * kStepsPerSecond;
}

} // namespace

constexpr Kind kKind{
    .id = "worm", .letter = 'w', .breed = {30, 210, 50, 0, 30}, .act = act, .touch = Kind::Touch::Harmless};

} // namespace petka::adventures::worm
