#pragma once

#include "common/paint/effects.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// Sprites are turned in this many steps.
inline constexpr int kAngles = 24;
/// The step that is nearest to a heading, clockwise from the right.
int angleOf(Vec heading);

/// Paints everyone and everything in a fight, and keeps the decoration that its events leave.
class FightPainter {
public:
    /// Whether a place is lit. In the dark only an enemy's eyes show.
    using Light = std::function<bool(QPointF)>;

    void show(const Event& event, const Fight& fight);
    void advance(double seconds) { effects_.advance(seconds); }
    Effects& effects() { return effects_; }
    /// With no `light` all is lit.
    void paint(Canvas& canvas, const Fight& fight, const Light& light = {}) const;

private:
    Effects effects_;
};

void paintShadow(Canvas& canvas, Vec centre, Fixed radius, double height);
void paintHealthBar(Canvas& canvas, Vec centre, Fixed radius, double share, const QColor& colour);
/// A ring around `centre`, of which `share` is filled.
void paintProgressRing(Canvas& canvas, QPointF centre, int radius, double share);
/// A green arrow that circles `from`, and points toward `to`.
void paintArrow(Canvas& canvas, QPointF from, QPointF to, double seconds);
/// The outline of what can be hit or touched.
void paintHitBox(Canvas& canvas, Vec centre, Fixed radius);
void paintHitBoxes(Canvas& canvas, const Fight& fight);

} // namespace petka::adventures
