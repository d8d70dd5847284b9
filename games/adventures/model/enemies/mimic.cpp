// A mimic passes for boxes until a player is near or hits it, and then snaps in lunges. Look for its eyes,
// and shoot it from afar.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::mimic {
namespace {

constexpr Fixed kWakeUnits = 190;
constexpr int kLongestWaitSteps = stepsInSeconds(14);
constexpr int kWarningSteps = stepsInMs(600);
constexpr int kLungeSteps = stepsInMs(750);

void act(Enemy& mimic, Fight& fight) {
    if (mimic.count == 0) {
        mimic.pose = Pose::Resting;
        // A mimic wakes by itself after a while, so that nobody has to search for the last one.
        if (mimic.health < mimic.breed.health || mimic.age > kLongestWaitSteps ||
            within(mimic.centre, fight.targetFrom(mimic.centre), kWakeUnits)) {
            mimic.count = 1;
            mimic.setPose(Pose::Warning);
            fight.report(Event::Kind::Signalled, mimic.centre);
        }
        return;
    }
    if (mimic.held(Pose::Warning, kWarningSteps))
        mimic.setPose(Pose::Attacking);
    else if (mimic.held(Pose::Attacking, kLungeSteps))
        mimic.setPose(Pose::Warning);
    chase(mimic, fight);
    if (mimic.pose == Pose::Warning)
        mimic.velocity = {};
}

} // namespace

constexpr Kind kKind{.id = "mimic", .letter = 'x', .breed = {36, 300, 60, 30, 35}, .act = act, .lurks = true};

} // namespace petka::adventures::mimic
