#pragma once

#include "common/core/streak.h"
#include "games/eat/model/world/body.h"
#include "games/eat/model/world/terrain.h"

namespace petka::eat {

/// A player's ball in a World, where it has momentum.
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

    Fixed largest = size; ///< The greatest size that the ball has had.
    int shellSteps = 0;   ///< The steps until a broken shell has grown back.
    int sparkSteps = 0;   ///< The steps until the next spark is charged.
    int ghostSteps = 0;   ///< The steps until a dash can make the ball a ghost again.
    /// The pointer's position on the screen, or empty while the pointer is not steering the ball.
    std::optional<Vec> pointer{};

    // These follow from the mode, and are not saved.
    Body body{};
    bool inArena = false;

    Fixed topSpeed() const;
    /// Returns the radius of the largest creature that the ball can eat.
    Fixed gape() const { return body.has(Mutation::Jaws) ? size * 6 / 5 : size; }
    /// Whether the ball is larger than another player's by enough to eat it.
    bool overpowers(const Swimmer& other) const { return 100 * size >= kOverpowerPercent * other.size; }
    bool shelled() const { return body.has(Mutation::Shell) && shellSteps == 0; }
    bool camouflaged() const {
        return body.has(Mutation::Camouflage) && within(velocity, {}, topSpeed() * 3 / 5);
    }
    /// Returns the time after a bite in which another bite keeps the score multiplier.
    int frenzyLength() const { return kFrenzySteps * (body.has(Mutation::Pouch) ? 2 : 1); }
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
    /// Returns the view of a whole arena, with room for the score above it.
    static View ofWhole(const Box& world);

    /// Returns the part of the world that is shown, which does not depend on the window's shape.
    Box area() const { return boxAround(centre, kFieldUnits / 2 * zoom); }
    Vec toWorld(Vec onScreen) const { return centre + onScreen * zoom; }
    Vec toScreen(Vec inWorld) const { return (inWorld - centre) / zoom; }
    /// The view leans toward `giant`, so that both are seen.
    void follow(const Swimmer& ball, const Box& world, std::optional<Vec> giant);

    void fields(Fields saved);
};

} // namespace petka::eat
