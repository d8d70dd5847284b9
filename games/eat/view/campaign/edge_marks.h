#pragma once

#include "games/eat/view/campaign/stage_hud.h"

namespace petka::eat {

/// Moves a mark that would touch a panel up or down, toward the middle of the screen.
QPointF clearOf(const Panels& panels, QPointF mark, double radius);
/// Marks for the threats that are beyond the screen or under a panel, and for where the task leads.
void paintEdgeMarks(Canvas& canvas, const StageRound& round, const Panels& panels);

} // namespace petka::eat
