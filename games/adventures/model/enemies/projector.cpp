// A projector follows the player with its lens, marks a line, and burns along it. Get out of its sight.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::projector {
namespace {

constexpr int kAimSteps = stepsInMs(1300);
constexpr int kWarningSteps = stepsInMs(750);
constexpr int kBurnSteps = stepsInMs(350);
constexpr Fixed kReachUnits = 900;
constexpr int kBeamDamage = 30;

void act(Enemy& projector, Fight& fight) {
    if (projector.held(Pose::Warning, kWarningSteps + kBurnSteps))
        projector.setPose(Pose::Moving);
    if (projector.pose != Pose::Moving)
        return;
    const Vec target = fight.targetFrom(projector.centre);
    turnToward(target, projector, 4);
    if (projector.poseSteps < kAimSteps || !seesTarget(projector, fight, kReachUnits))
        return;
    projector.setPose(Pose::Warning);
    projector.face(target);
    const Vec lens = projector.centre + projector.aim * projector.breed.radiusUnits;
    const Vec end = fight.terrain.endOfSight(lens, lens + projector.aim * (2 * kReachUnits));
    fight.addHazard(beamAlong(lens, end, kWarningSteps, kBeamDamage));
}

} // namespace

constexpr Kind kKind{.id = "projector",
                     .letter = 'j',
                     .breed = {34, 0, 70, 0, 30},
                     .act = act,
                     .touch = Kind::Touch::Harmless};

} // namespace petka::adventures::projector
