#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

void paintTown(Canvas& canvas, const StageRound& round);
/// Paints the terrain, the player and everything in the air. `flights` is the colour of the darts' fins.
void paintAction(Canvas& canvas, const StageRound& round, const QColor& flights);

} // namespace petka::bubbles
