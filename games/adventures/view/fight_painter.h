#pragma once

#include "common/game/staging/impact.h"
#include "common/paint/effects/boss_act.h"
#include "games/adventures/model/fight/fight.h"
#include "games/adventures/view/hero.h"

#include <map>

namespace petka::adventures {

/// The number of evenly spaced directions in which most rotating sprites are drawn.
inline constexpr int kAngles = 24;
/// Returns which of the kAngles directions is nearest to `heading`. 0 is right, and they run clockwise.
int angleOf(Vec heading);
void rotateBy(QPainter& painter, int angle);

/// Returns the frame of an animation, which stands still if `stepsPerFrame` is 0.
int frameAt(int steps, int stepsPerFrame = 20);
/// Returns ArtState::phase.
int phaseOf(const Enemy& enemy);

/// Paints everything in a fight, and keeps the particle effects that its events start.
class FightPainter {
public:
    /// Returns whether a point is lit. An unlit enemy shows only its eyes, except in Pose::Warning.
    using Light = std::function<bool(QPointF)>;

    FightPainter() = default;
    ~FightPainter() = default;
    Q_DISABLE_COPY_MOVE(FightPainter)

    /// The Impact's points are on the map.
    Impact show(const Event& event, const Fight& fight);
    /// Also notices which enemies were wounded, or have gone, since the last call.
    void advance(double seconds, const Fight& fight);
    void paint(Canvas& canvas, const Fight& fight, const Light& light = {}) const;
    /// Returns the entrance of a boss that has arrived, with its place on the map.
    std::optional<Entrance> entrance() const;

private:
    /// An enemy as it was last seen.
    struct Actor {
        Enemy enemy;
        Jolt jolt{};
        std::unique_ptr<BossAct> act{}; ///< Null unless the enemy is a boss that has a BossRole.
    };

    Impact showKill(const Event& event, QPointF blow);
    Impact showWin(QPointF at);
    void showArc(const Event& event);
    void follow(const Enemy& enemy, const Fight& fight);
    /// Shows the death of an enemy that is no longer in the fight.
    void bury(Actor actor, const Fight& fight);
    void paintActor(Canvas& canvas, const Enemy& enemy) const;
    void paintEnemies(Canvas& canvas, const Fight& fight, const Light& light) const;

    Effects effects_;
    std::map<int, Actor> actors_; ///< By Enemy::tag.
    std::optional<Actor> dyingBoss_;
    std::array<Hero, kSeats.size()> heroes_{};
    std::optional<QPointF> lastKill_; ///< Where an enemy has died since the last frame.
    double sinceSplash_ = 1;
};

/// Paints a hazard or its warning. A warning has dashes or symbols, so that colour is not its only cue.
void paintHazard(Canvas& canvas, const Hazard& hazard);
void paintEnemy(Canvas& canvas, const Enemy& enemy);
/// Paints the shadow of a body that is `height` above the floor.
void paintShadow(Canvas& canvas, Vec centre, Fixed radius, double height = 0);
void paintBubble(Canvas& canvas, Vec centre, int radius);
void paintHealthBar(Canvas& canvas, Vec centre, Fixed radius, double share, const QColor& colour);
/// Paints a progress ring of beads around `centre`. `share` is the fraction of beads filled, from 0 to 1.
void paintProgressRing(Canvas& canvas, QPointF centre, int radius, double share);
void paintArrow(Canvas& canvas, QPointF from, QPointF to, double seconds);
void paintHitBox(Canvas& canvas, Vec centre, Fixed radius);
void paintHitBoxes(Canvas& canvas, const Fight& fight);

} // namespace petka::adventures
