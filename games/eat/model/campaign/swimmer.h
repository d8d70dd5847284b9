#pragma once

#include "common/core/streak.h"
#include "games/eat/model/campaign/terrain.h"

namespace petka::eat {

/// The white ball in a stage, where it has momentum.
struct Swimmer {
    Vec centre{};
    Vec velocity{};    ///< units a second
    Vec heading{1, 0}; ///< the last direction that it was steered in
    Fixed size = kUsualFirstSize;
    int lives = kStageLives;
    int safeSteps = 0; ///< nothing can eat it until then
    int dizzySteps = 0;
    /// Counted up to kDashRestSteps.
    int stepsSinceDash = kDashRestSteps;
    Streak frenzy{};
    int frenzySteps = 0;   ///< left for the next bite
    bool inPortal = false; ///< it has to swim out before it can jump again

    bool dashing() const { return stepsSinceDash < kDashSteps; }
    bool canDash() const { return stepsSinceDash >= kDashRestSteps; }
    /// Along its heading.
    void dash();
    void shrink(int percent) { size = std::max(kLeastSize, size * (100 - percent) / 100); }
    void endFrenzy();
    /// `steering` is at most 1 long, and `drift` carries it along. More than one step at a time is less
    /// exact, and serves for looking ahead.
    void swim(Vec steering, Vec drift, bool slowed, Fixed grip, const Terrain& terrain, int steps = 1);
    /// Through the portal that it has just swum into, if it fits at the other end. True if it does.
    bool jump(const Terrain& terrain);

    void fields(Fields saved);
};

/// What the player sees of the world. It follows the ball, and eases outward as that grows.
struct View {
    Vec centre{};
    Fixed zoom = 1; ///< units of the world to one of the screen

    static View around(const Swimmer& ball, const Box& world);

    /// The part of the world that is shown. It is the same in every shape of window.
    Box area() const { return boxAround(centre, kFieldUnits / 2 * zoom); }
    Vec toWorld(Vec onScreen) const { return centre + onScreen * zoom; }
    Vec toScreen(Vec inWorld) const { return (inWorld - centre) / zoom; }
    /// One step.
    void follow(const Swimmer& ball, const Box& world);

    void fields(Fields saved);
};

} // namespace petka::eat
