#pragma once

#include "games/eat/view/campaign/stage_hud.h"

namespace petka::eat {

/// Returns `mark` moved vertically, toward the middle of the screen, until it touches no panel.
QPointF clearOf(const Panels& panels, QPointF mark, double radius);
/// Paints markers for the threats that are off the screen or under a panel, and an arrow to the goal.
void paintEdgeMarks(Canvas& canvas, const StageRound& round, const Panels& panels);

} // namespace petka::eat
