#pragma once

#include "common/paint/canvas.h"
#include "games/eat/model/chain/stage_round.h"

namespace petka::eat {

/// Marks at the edge of the screen for threats beyond it, and for where the task leads.
void paintEdgeMarks(Canvas& canvas, const StageRound& round);
/// The task, the lives, the clock, the points and the small map, in the corners of the screen.
void paintHud(Canvas& canvas, const StageRound& round);

} // namespace petka::eat
