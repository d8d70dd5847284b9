#include "games/bubbles/model/campaign/boss.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::bubbles {

Fixed Boss::turn(int degreesPerSecond) const {
    constexpr int kCommonCycleSteps = stepsInSeconds(360);
    return travel(degreesPerSecond, clockSteps % kCommonCycleSteps);
}

void Boss::move(int steps) {
    clockSteps += std::max(0, steps - stillSteps);
    stillSteps = std::max(0, stillSteps - steps);
}

std::vector<Missile> Boss::attack(Fixed travellerX, Random& random) {
    if (--stepsToAttack > 0)
        return {};
    std::vector<Missile> missiles = kind->attackOf(*this, travellerX, random);
    ++attacks;
    stillSteps = std::ranges::max(missiles, {}, &Missile::warningSteps).warningSteps;
    stepsToAttack = stillSteps + kind->stepsBetweenAttacks;
    return missiles;
}

void Boss::fields(Fields saved) {
    saved["clockSteps"].number(clockSteps, 0, kMostSteps);
    saved["hits"].number(hits, 0, kind->weakPoints * kind->hitsPerWeakPoint - 1);
    saved["attacks"].number(attacks, 0, kMostSteps);
    saved["stepsToAttack"].number(stepsToAttack, 1, stepsInSeconds(60));
    saved["stillSteps"].number(stillSteps, 0, stepsInSeconds(60));
    saved["open"].flag(open);
}

} // namespace petka::bubbles
