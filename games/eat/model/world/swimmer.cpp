#include "games/eat/model/world/swimmer.h"

#include <utility>

namespace petka::eat {

Fixed Swimmer::topSpeed() const {
    if (inArena)
        return arenaSpeedOf(size);
    return body.has(Mutation::Fins) ? topSpeedOf(size) * 9 / 8 : topSpeedOf(size);
}

void Swimmer::dash() {
    if (!body.has(Mutation::Jet))
        shrink(kDashCostPercent);
    stepsSinceDash = 0;
    velocity = heading * topSpeed() * kDashSpeedPercent / 100;
}

void Swimmer::endFrenzy() {
    frenzy.miss();
    frenzySteps = 0;
}

void Swimmer::swim(Vec steering, Vec drift, bool slowed, Fixed grip, const Terrain& terrain, int steps) {
    if (body.has(Mutation::Slime)) {
        drift = drift / 4;
        slowed = false;
    }
    if (!dashing()) {
        const Fixed speed = topSpeed() * (slowed || dizzySteps > 0 ? kSluggishPercent : 100) / 100;
        velocity += travel((steering * speed + drift - velocity) * grip, steps);
    }
    terrain.move(centre, velocity, size, steps);
    stepsSinceDash = std::min(kDashRestSteps, stepsSinceDash + steps);
    safeSteps = std::max(0, safeSteps - steps);
    dizzySteps = std::max(0, dizzySteps - steps);
    shellSteps = std::max(0, shellSteps - steps);
    sparkSteps = std::max(0, sparkSteps - steps);
    ghostSteps = std::max(0, ghostSteps - steps);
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
    saved["lives"].number(lives, 0, kMostLives);
    saved["safeSteps"].number(safeSteps, 0, stepsInSeconds(60));
    saved["dizzySteps"].number(dizzySteps, 0, stepsInSeconds(60));
    saved["stepsSinceDash"].number(stepsSinceDash, 0, stepsInSeconds(60));
    frenzy.fields(saved["frenzy"]);
    saved["frenzySteps"].number(frenzySteps, 0, stepsInSeconds(60));
    saved["inPortal"].flag(inPortal);
    saved["largest"].number(largest, kLeastSize, kGreatestSize);
    saved["shellSteps"].number(shellSteps, 0, stepsInSeconds(60));
    saved["sparkSteps"].number(sparkSteps, 0, stepsInSeconds(60));
    saved["ghostSteps"].number(ghostSteps, 0, stepsInSeconds(60));
    saved["pointer"].optional(pointer, [](Vec& point, Fields each) { each.point(point); });
}

View View::around(const Swimmer& ball, const Box& world) {
    const Fixed zoom =
        std::max(Fixed(1), scaleOf(ball.size)) * (ball.body.has(Mutation::Feelers) ? 6 : 5) / 5;
    const Vec inset = (kFieldUnits / 2 - Vec{kViewOverhangUnits, kViewOverhangUnits}) * zoom;
    const Vec middle = world.centre();
    const Vec play{std::max(Fixed(), middle.x - inset.x), std::max(Fixed(), middle.y - inset.y)};
    return {boxAround(middle, play).clamp(ball.centre), zoom};
}

View View::ofWhole(const Box& world) {
    constexpr Fixed kScoreUnits = 36;
    constexpr Fixed kShoreUnits = 14;
    const Fixed zoom = std::max({Fixed(1), world.right / (kFieldUnits.x - 2 * kShoreUnits),
                                 world.bottom / (kFieldUnits.y - 2 * kShoreUnits - kScoreUnits)});
    return {world.centre() - Vec{0, kScoreUnits * zoom / 2}, zoom};
}

void View::follow(const Swimmer& ball, const Box& world, std::optional<Vec> giant) {
    constexpr Fixed kMostLeanUnits = 95;
    Swimmer framed = ball;
    if (giant)
        framed.centre = toward(ball.centre, (ball.centre * 3 + *giant * 2) / 5, kMostLeanUnits * zoom);
    const View wanted = around(framed, world);
    centre += travel((wanted.centre - centre) * kViewFollowsPerSecond);
    zoom += travel((wanted.zoom - zoom) * kZoomFollowsPerSecond);
}

void View::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["zoom"].number(zoom, 1, 8);
}

} // namespace petka::eat
