// A stamp leaps over anything, onto the place where the player stands. Keep moving, and hit it as it rests.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::stamp {
namespace {

constexpr int kRestSteps = stepsInMs(1500);
constexpr int kCrouchSteps = stepsInMs(300);
constexpr int kFlightSteps = stepsInMs(900);
constexpr Fixed kLongestLeapUnits = 560;
constexpr Fixed kSlamRadiusUnits = 88;
constexpr int kSlamDamage = 35;

void leap(Enemy& stamp, Fight& fight) {
    const Vec target = fight.targetFrom(stamp.centre);
    // A stamp that is far from the player or outside the arena hops along the path, so it never leaps a wall.
    const bool isNear = within(stamp.centre, target, kLongestLeapUnits) && fight.arena.contains(stamp.centre);
    stamp.spot = isNear ? target : fight.paths().waypoint(fight.terrain, stamp.centre);
    if (stopsWalkers(fight.terrain.at(stamp.spot))) // The player is vaulting an obstacle.
        stamp.spot = stamp.centre;
    stamp.velocity = (stamp.spot - stamp.centre) * kStepsPerSecond / kFlightSteps;
    stamp.setPose(Pose::Hidden);
    fight.addHazard(slamAt(stamp.spot, kSlamRadiusUnits, kFlightSteps, kSlamDamage));
}

void act(Enemy& stamp, Fight& fight) {
    if (stamp.held(Pose::Hidden, kFlightSteps)) {
        stamp.centre = stamp.spot;
        stamp.velocity = {};
        stamp.setPose(Pose::Resting);
    } else if (stamp.held(Pose::Warning, kCrouchSteps)) {
        leap(stamp, fight);
    } else if (stamp.held(Pose::Resting, kRestSteps) ||
               (stamp.pose == Pose::Moving && stamp.age % kRestSteps == 0)) {
        stamp.setPose(Pose::Warning);
    }
}

} // namespace

constexpr Kind kKind{
    .id = "stamp", .letter = 's', .breed = {32, 0, 50, 0, 25}, .act = act, .touch = Kind::Touch::Harmless};

} // namespace petka::adventures::stamp
