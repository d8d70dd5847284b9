#pragma once

#include "games/eat/view/world/giant_act.h"
#include "games/eat/view/world/hero_act.h"

#include <QCoreApplication>

namespace petka::eat {

/// Paints a World, and keeps the animations, such as particles, that its events start.
class WorldScene {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    /// With `tinyHunters`, the crumbs of every realm but the first are the hunters of the realm before.
    explicit WorldScene(const World& world, bool tinyHunters = false)
        : world_(world), tinyHunters_(tinyHunters) {}
    ~WorldScene() = default;
    Q_DISABLE_COPY_MOVE(WorldScene)

    Impact show(const Event& event);
    void advance(double seconds);
    /// Paints everything but the balls and `paintEffectsOnTop`.
    void paintWorld(Canvas& canvas) const;
    void paintBalls(Canvas& canvas) const;
    /// Paints the words that float over the world, and after a giant's or a round's end all the effects.
    void paintEffectsOnTop(Canvas& canvas) const;

    std::optional<Entrance> entrance() const { return giant_.entrance(); }
    const HeroAct& hero(Seat seat = Seat::First) const { return heroes_[seat]; }

private:
    QPointF onScreen(const Event& event) const { return toPoint(world_.view().toScreen(event.ball.centre)); }
    double radiusOf(const Event& event) const { return (event.ball.radius / world_.view().zoom).real(); }
    void say(Seat seat, const QString& words, const QColor& ink);
    Impact showBite(const Event& event);
    Impact showWound(const Event& event);
    void showOutgrownKind(const Event& event);

    const World& world_;
    bool tinyHunters_;
    Effects effects_; ///< The effects and the words are in screen coordinates.
    Effects words_;
    GiantAct giant_{effects_};
    PerSeat<HeroAct> heroes_{{HeroAct(world_, Seat::First), HeroAct(world_, Seat::Second)}};
    std::optional<Vec> lastViewCentre_;
    double veil_ = 0;      ///< The opacity of the colour that covers the world after a jump through a portal.
    bool stilled_ = false; ///< The world has stopped for good, so the effects can hide no threat.
    std::optional<Species> outgrown_;
    double secondsSinceOutgrown_ = 0;
};

} // namespace petka::eat
