// A virus stays where it is, and sprays a spiral. Walk round it, with the turn of the spiral.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::virus {
namespace {

constexpr int kRestSteps = stepsInMs(1400);
constexpr int kWarningSteps = stepsInMs(700);
constexpr int kSpraySteps = stepsInMs(2600);
constexpr int kShotSteps = stepsInMs(260);
constexpr int kArms = 3;
constexpr int kDegreesPerShot = 13;

void act(Enemy& virus, Fight& fight) {
    if (virus.held(Pose::Moving, kRestSteps)) {
        virus.setPose(Pose::Warning);
    } else if (virus.held(Pose::Warning, kWarningSteps)) {
        virus.setPose(Pose::Attacking);
        virus.face(fight.targetFrom(virus.centre));
    } else if (virus.held(Pose::Attacking, kSpraySteps)) {
        virus.setPose(Pose::Moving);
    }
    if (virus.pose == Pose::Attacking && virus.poseSteps % kShotSteps == 0)
        shootRing(enemyShot(Bullet::Type::Spore, virus.centre,
                            turned(virus.aim, kDegreesPerShot * (virus.poseSteps / kShotSteps - 2))),
                  kArms, fight);
}

} // namespace

constexpr Kind kKind{.id = "virus", .letter = 'z', .breed = {36, 0, 110, 30, 40}, .act = act};

} // namespace petka::adventures::virus
