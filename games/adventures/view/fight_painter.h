#pragma once

#include "common/paint/effects.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// The number of evenly spaced directions in which most rotating sprites are drawn.
inline constexpr int kAngles = 24;
/// Returns which of the kAngles directions is nearest to `heading`. 0 is right, and they run clockwise.
int angleOf(Vec heading);
void rotateBy(QPainter& painter, int angle);

/// Paints everything in a fight, and keeps the particle effects that its events start.
class FightPainter {
public:
    /// Returns whether a point is lit. An unlit enemy shows only its eyes, except in Pose::Warning.
    using Light = std::function<bool(QPointF)>;

    void show(const Event& event, const Fight& fight);
    void advance(double seconds) { effects_.advance(seconds); }
    Effects& effects() { return effects_; }
    void paint(Canvas& canvas, const Fight& fight, const Light& light = {}) const;

private:
    Effects effects_;
};

/// Paints a hazard or its warning. A warning has dashes or symbols, so that colour is not its only cue.
void paintHazard(Canvas& canvas, const Hazard& hazard);
void paintShadow(Canvas& canvas, Vec centre, Fixed radius, double height);
void paintHealthBar(Canvas& canvas, Vec centre, Fixed radius, double share, const QColor& colour);
/// Paints a progress ring of beads around `centre`. `share` is the fraction of beads filled, from 0 to 1.
void paintProgressRing(Canvas& canvas, QPointF centre, int radius, double share);
void paintArrow(Canvas& canvas, QPointF from, QPointF to, double seconds);
void paintHitBox(Canvas& canvas, Vec centre, Fixed radius);
void paintHitBoxes(Canvas& canvas, const Fight& fight);

} // namespace petka::adventures
