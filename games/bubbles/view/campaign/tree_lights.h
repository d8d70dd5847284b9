#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// Lights the backdrop's fir trees: bit by bit as the balloons pop in a trick-shot stage, otherwise fully.
void paintTreeLights(Canvas& canvas, const StageRound& round);

} // namespace petka::bubbles
