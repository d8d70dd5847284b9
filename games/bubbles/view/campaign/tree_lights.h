#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// Lights the bulbs and the star of each fir tree in the backdrop. If `Plan::trickShot()`, the bulbs come on
/// as the balloons pop, and the star with the last one. In any other stage all are on.
void paintTreeLights(Canvas& canvas, const StageRound& round);

} // namespace petka::bubbles
