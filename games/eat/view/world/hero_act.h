#pragma once

#include "common/paint/effects/jolt.h"
#include "games/eat/model/world/world.h"
#include "games/eat/view/world/hero_art.h"
#include "games/eat/view/world/lens.h"

namespace petka::eat {

/// Animates one player's ball: its mouth, its gulps, its tongue, and its end.
class HeroAct {
public:
    HeroAct(const World& world, Seat seat) : world_(world), seat_(seat) {}

    /// Sucks a meal into the mouth, and gulps it. `weight` is its size beside the ball, from 0 to 1.
    void swallow(const Event& meal, double weight);
    void lick(Vec at) { tongue_ = {.ball = {at, 0}}; }
    Jolt& jolt() { return jolt_; }
    void advance(double seconds);
    void paint(Canvas& canvas) const;

    /// Returns where the ball is on the screen, and its radius there.
    QPointF centre() const { return toPoint(world_.view().toScreen(ball().centre)); }
    double radius() const { return (ball().size / world_.view().zoom).real(); }

private:
    struct Morsel {
        Ball ball;
        Species species = Species::Crumb;
        double weight = 0;
        double age = 0;
    };

    const Swimmer& ball() const { return world_.ball(seat_); }
    HeroLooks looks(bool still) const;
    bool seesFood() const;
    void paintMeals(const Lens& lens) const;
    void paintBody(Canvas& canvas, double radius) const;
    void paintSigns(const Lens& lens, double radius) const;

    const World& world_;
    Seat seat_;
    Jolt jolt_;
    std::vector<Morsel> morsels_;
    std::optional<Morsel> tongue_;
    double mouth_ = 0;
    double secondsSinceLastLife_ = 0;
};

} // namespace petka::eat
