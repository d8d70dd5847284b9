#include "games/bubbles/model/court/boss.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::bubbles {

void BossFight::wound(Vec at) const {
    if (boss.beaten())
        return;
    const bool endsPhase = ++boss.hits % Boss::kHitsPerPhase == 0;
    events.push_back({.kind = endsPhase ? Event::Kind::BossWounded : Event::Kind::BossHit,
                      .at = at,
                      .amount = kPointsPerBossHit});
}

Fixed Boss::turn(int degreesPerSecond) const {
    constexpr int kCommonCycleSteps = stepsInSeconds(360);
    return travel(degreesPerSecond, clockSteps % kCommonCycleSteps);
}

void Boss::move(int steps) {
    const int dazedAfter = std::max(0, dazedSteps - steps);
    clockSteps += std::max(0, steps - stillSteps - (dazedSteps / 2 - dazedAfter / 2));
    stillSteps = std::max(0, stillSteps - steps);
    dazedSteps = dazedAfter;
}

Boss Boss::after(int steps) const {
    Boss later = *this;
    later.move(steps);
    return later;
}

std::vector<Missile> Boss::attack(Fixed travellerX, Random& random) {
    if (dazedSteps > 0 || --stepsToAttack > 0)
        return {};
    std::vector<Missile> missiles = kind->attackOf(*this, travellerX, random);
    ++attacks;
    stillSteps = std::ranges::max(missiles, {}, &Missile::warningSteps).warningSteps;
    stepsToAttack = stillSteps + kind->stepsBetweenAttacks;
    return missiles;
}

void Boss::fields(Fields saved) {
    saved["clockSteps"].number(clockSteps, 0, kMostSteps);
    saved["hits"].number(hits, 0, kHits);
    saved["attacks"].number(attacks, 0, kMostSteps);
    saved["stepsToAttack"].number(stepsToAttack, 1, stepsInSeconds(60));
    saved["stillSteps"].number(stillSteps, 0, stepsInSeconds(60));
    saved["dazedSteps"].number(dazedSteps, 0, stepsInSeconds(60));
    saved["stepsToBombs"].number(stepsToBombs, 1, stepsInSeconds(60));
}

} // namespace petka::bubbles
