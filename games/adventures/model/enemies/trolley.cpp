// A trolley marks a line and charges along it. Shots bounce off, except while it lies dazed after a crash.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::trolley {
namespace {

constexpr int kRollSteps = stepsInMs(700);
constexpr int kWarningSteps = stepsInMs(800);
constexpr int kLongestChargeSteps = stepsInMs(1500);
constexpr int kDazedSteps = stepsInMs(2400);
constexpr Fixed kChargeUnitsPerSecond = 760;
constexpr Fixed kSightUnits = 620;

void act(Enemy& trolley, Fight& fight) {
    if (trolley.held(Pose::Moving, kRollSteps) && seesTarget(trolley, fight, kSightUnits)) {
        trolley.setPose(Pose::Warning);
        trolley.face(fight.targetFrom(trolley.centre));
        markTrack(trolley, travel(kChargeUnitsPerSecond, kLongestChargeSteps), kWarningSteps, fight);
    } else if (trolley.held(Pose::Warning, kWarningSteps)) {
        trolley.setPose(Pose::Attacking);
    } else if (trolley.pose == Pose::Attacking &&
               (hasRunIntoWall(trolley, fight) || trolley.poseSteps >= kLongestChargeSteps)) {
        trolley.setPose(Pose::Resting);
        fight.report(Event::Kind::Slammed, trolley.centre, trolley.breed.radiusUnits.whole());
    } else if (trolley.held(Pose::Resting, kDazedSteps)) {
        trolley.setPose(Pose::Moving);
    }
    trolley.shielded = trolley.pose != Pose::Resting;
    trolley.head(trolley.aim, trolley.pose == Pose::Attacking ? kChargeUnitsPerSecond : 0);
    if (trolley.pose == Pose::Moving) {
        chase(trolley, fight);
        turnToward(trolley.centre + trolley.velocity, trolley, 6);
    }
}

} // namespace

constexpr Kind kKind{.id = "trolley", .letter = 't', .breed = {38, 110, 40, 40, 30}, .act = act};

} // namespace petka::adventures::trolley
