#pragma once

#include "common/core/streak.h"
#include "games/eat/model/campaign/terrain.h"

namespace petka::eat {

/// The player's ball in a stage, where it has momentum.
struct Swimmer {
    Vec centre{};
    Vec velocity{};    ///< In units per second.
    Vec heading{1, 0}; ///< The last direction that the ball was steered in.
    Fixed size = kUsualFirstSize;
    int lives = kStageLives;
    int safeSteps = 0; ///< The steps left in which nothing can eat the ball.
    int dizzySteps = 0;
    /// The steps since the last dash began, up to kDashRestSteps.
    int stepsSinceDash = kDashRestSteps;
    Streak frenzy{};
    int frenzySteps = 0;   ///< The steps left in which another bite keeps the score multiplier.
    bool inPortal = false; ///< The ball must leave a portal before it can jump again.

    bool dashing() const { return stepsSinceDash < kDashSteps; }
    bool canDash() const { return stepsSinceDash >= kDashRestSteps; }
    void dash();
    void shrink(int percent) { size = std::max(kLeastSize, size * (100 - percent) / 100); }
    void endFrenzy();
    /// Advances the ball by `steps` in one move. `steering` is a direction with a length from 0 to 1.
    void swim(Vec steering, Vec drift, bool slowed, Fixed grip, const Terrain& terrain, int steps = 1);
    /// Teleports the ball if it has just entered a portal and fits at the other end. Returns whether it did.
    bool jump(const Terrain& terrain);

    void fields(Fields saved);
};

/// The camera, which follows the ball and zooms out as the ball grows.
struct View {
    Vec centre{};
    Fixed zoom = 1; ///< World units per screen unit.

    static View around(const Swimmer& ball, const Box& world);

    /// Returns the part of the world that is shown, which does not depend on the window's shape.
    Box area() const { return boxAround(centre, kFieldUnits / 2 * zoom); }
    Vec toWorld(Vec onScreen) const { return centre + onScreen * zoom; }
    Vec toScreen(Vec inWorld) const { return (inWorld - centre) / zoom; }
    void follow(const Swimmer& ball, const Box& world);

    void fields(Fields saved);
};

} // namespace petka::eat
