#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// Lights the bulbs and the star of each fir tree in the backdrop. In a trick-shot stage, the bulbs come on
/// as the balloons pop, and the star when the last balloon pops. In any other stage all are on.
void paintTreeLights(Canvas& canvas, const StageRound& round);

} // namespace petka::bubbles
