#include "games/eat/model/campaign/swimmer.h"

#include <utility>

namespace petka::eat {

void Swimmer::dash() {
    shrink(kDashCostPercent);
    stepsSinceDash = 0;
    velocity = heading * topSpeedOf(size) * kDashSpeedPercent / 100;
}

void Swimmer::endFrenzy() {
    frenzy.miss();
    frenzySteps = 0;
}

void Swimmer::swim(Vec steering, Vec drift, bool slowed, Fixed grip, const Terrain& terrain, int steps) {
    if (!dashing()) {
        const Fixed speed = topSpeedOf(size) * (slowed || dizzySteps > 0 ? kSluggishPercent : 100) / 100;
        velocity += travel((steering * speed + drift - velocity) * grip, steps);
    }
    terrain.move(centre, velocity, size, steps);
    stepsSinceDash = std::min(kDashRestSteps, stepsSinceDash + steps);
    safeSteps = std::max(0, safeSteps - steps);
    dizzySteps = std::max(0, dizzySteps - steps);
    frenzySteps -= steps;
    if (frenzySteps <= 0)
        endFrenzy();
}

bool Swimmer::jump(const Terrain& terrain) {
    const std::optional<Vec> beyond = terrain.beyondPortal(centre);
    const bool wasInPortal = std::exchange(inPortal, beyond.has_value());
    if (wasInPortal || !beyond || !terrain.fits(*beyond, size))
        return false;
    centre = *beyond;
    safeSteps = std::max(safeSteps, kPortalSafeSteps);
    return true;
}

void Swimmer::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["velocity"].point(velocity, 3000);
    saved["heading"].point(heading, 2);
    saved["size"].number(size, kLeastSize, kGreatestSize);
    saved["lives"].number(lives, 1, kMostLives);
    saved["safeSteps"].number(safeSteps, 0, stepsInSeconds(60));
    saved["dizzySteps"].number(dizzySteps, 0, stepsInSeconds(60));
    saved["stepsSinceDash"].number(stepsSinceDash, 0, stepsInSeconds(60));
    frenzy.fields(saved["frenzy"]);
    saved["frenzySteps"].number(frenzySteps, 0, stepsInSeconds(60));
    saved["inPortal"].flag(inPortal);
}

View View::around(const Swimmer& ball, const Box& world) {
    const Fixed zoom = std::max(Fixed(1), scaleOf(ball.size));
    const Vec inset = (kFieldUnits / 2 - Vec{kViewOverhangUnits, kViewOverhangUnits}) * zoom;
    const Vec middle = world.centre();
    const Vec play{std::max(Fixed(), middle.x - inset.x), std::max(Fixed(), middle.y - inset.y)};
    return {boxAround(middle, play).clamp(ball.centre), zoom};
}

void View::follow(const Swimmer& ball, const Box& world) {
    const View wanted = around(ball, world);
    centre += travel((wanted.centre - centre) * kViewFollowsPerSecond);
    zoom += travel((wanted.zoom - zoom) * kZoomFollowsPerSecond);
}

void View::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["zoom"].number(zoom, 1, 4);
}

} // namespace petka::eat
