#include "games/bubbles/model/court/air.h"

#include "games/bubbles/model/court/plan.h"

namespace petka::bubbles {
namespace {

/// Every balloon of two piled-up waves may split into eight, or burst into as many needles.
constexpr std::size_t kMostInAir = 20 * Plan::kMostInWave;

} // namespace

bool Air::settled() const {
    return darts.empty() && std::ranges::all_of(missiles, &Missile::hanging) &&
           std::ranges::none_of(
               balloons, [](const TourBalloon& balloon) { return balloon.lit() || !balloon.present(); });
}

void Air::add(TourBalloon balloon) {
    balloon.number = ++balloonsMade;
    if (balloon.kind == Kind::Ghost)
        balloon.ownSteps = kGhostCycleSteps - 1 - balloon.number % 2 * kGhostCycleSteps / 2;
    balloons.push_back(balloon);
}

bool Air::light(TourBalloon& balloon, int leastSteps, int throwNumber) {
    if (!balloon.present() || balloon.lit())
        return false;
    const int latest = std::ranges::max_element(balloons, {}, &TourBalloon::fuseSteps)->fuseSteps;
    const int gap = latest < kLongFuseSteps ? kLinkSteps : kLinkSteps / 2;
    balloon.fuseSteps = std::clamp(latest == 0 ? 0 : latest + gap, leastSteps, stepsInSeconds(10));
    balloon.cause = throwNumber;
    return true;
}

void Air::fields(Fields saved) {
    terrain.fields(saved["terrain"]);
    saved["balloons"].list(balloons, kMostInAir);
    saved["darts"].list(darts, kMostInAir);
    saved["missiles"].list(missiles, kMostInAir);
    saved["gifts"].list(gifts, kMostInAir);
    if (boss)
        boss->fields(saved["boss"]);
    saved["balloonsMade"].number(balloonsMade, 0, kMostPoints);
}

} // namespace petka::bubbles
