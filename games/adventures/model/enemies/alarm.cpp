// An alarm clock runs away, and each time it rings two more enemies come. Hunt it down first.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::alarm {
namespace {

constexpr int kRunSteps = stepsInMs(2600);
constexpr int kRingSteps = stepsInMs(1200);
constexpr int kMostRings = 4;

void act(Enemy& clock, Fight& fight) {
    if (clock.pose == Pose::Moving)
        flee(clock, fight);
    if (clock.held(Pose::Moving, kRunSteps) && clock.count < kMostRings) {
        ++clock.count;
        clock.setPose(Pose::Warning);
        clock.velocity = {};
        fight.report(Event::Kind::Rang, clock.centre);
    } else if (clock.held(Pose::Warning, kRingSteps)) {
        clock.setPose(Pose::Moving);
        summon(clock, book::kKind, {-70, 0}, fight);
        summon(clock, paper::kKind, {70, 0}, fight);
    }
}

} // namespace

constexpr Kind kKind{.id = "alarm",
                     .letter = 'a',
                     .breed = {30, 170, 45, 0, 40},
                     .act = act,
                     .touch = Kind::Touch::Harmless,
                     .role = Kind::Role::Helper};

} // namespace petka::adventures::alarm
