#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

/// Lights the backdrop's fir trees. In a trick-shot stage they light up gradually as balloons pop.
void paintTreeLights(Canvas& canvas, const Court& court);

} // namespace petka::bubbles
