// An alarm clock runs away, and each time it rings two more enemies come. Hunt it down first.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::alarm {
namespace {

constexpr int kRunSteps = stepsInMs(2600);
constexpr int kRingSteps = stepsInMs(1200);
/// After this many rings it has run down.
constexpr int kRings = 4;

void act(Enemy& clock, Fight& fight) {
    if (clock.pose == Pose::Moving)
        flee(clock, fight);
    if (clock.held(Pose::Moving, kRunSteps) && clock.count < kRings) {
        ++clock.count;
        clock.take(Pose::Warning);
        clock.velocity = {};
        fight.report(Event::Kind::Rang, clock.centre);
    } else if (clock.held(Pose::Warning, kRingSteps)) {
        clock.take(Pose::Moving);
        for (const int side : {-70, 70}) {
            const Vec spot = freeSpotToward(clock.centre + Vec{side, 0}, clock.centre, fight);
            Enemy woken = broodOf(clock, side < 0 ? book::kind() : paper::kind(), spot, fight);
            woken.arrivalSteps = kArrivalSteps;
            fight.add(woken);
        }
    }
}

} // namespace

const Kind& kind() {
    static constexpr Kind kKind{.id = "alarm",
                                .letter = 'a',
                                .breed = {30, 170, 45, 0, 40},
                                .act = act,
                                .touch = Kind::Touch::Harmless,
                                .role = Kind::Role::Helper};
    return kKind;
}

} // namespace petka::adventures::alarm
