#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// The town and its weather.
void paintPlace(Canvas& canvas, const StageRound& round);
/// The traveller and all that is in the air. `flights` is the colour of his darts.
void paintAction(Canvas& canvas, const StageRound& round, const QColor& flights);

} // namespace petka::bubbles
