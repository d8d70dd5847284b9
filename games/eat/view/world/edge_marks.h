#pragma once

#include "games/eat/view/world/hud.h"

namespace petka::eat {

/// Returns `mark`, moved up or down toward the screen's middle if it is within `radius` of a HUD panel.
QPointF clearOf(const Panels& panels, QPointF mark, double radius);
/// Marks threats that are just off the screen or under a HUD panel, and points to an off-screen goal.
void paintEdgeMarks(Canvas& canvas, const World& world, const Panels& panels);

} // namespace petka::eat
