#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/quiver.h"

namespace petka::bubbles {

void paintDart(Canvas& canvas, Vec tip, Vec velocity, const QColor& flights, double scale = 1);
/// Paints a row of `capacity` slots around `centre`, of which the first `darts` hold a dart.
void paintHand(Canvas& canvas, QPointF centre, int darts, int capacity);
void paintQuiver(Canvas& canvas, QPointF centre, const Quiver& quiver);
/// Paints a windsock at `foot` and wind streaks in `air`. `wind` runs from -1 (leftward) to 1 (rightward),
/// and `blown` is how far the wind has carried the streaks.
void paintWind(Canvas& canvas, QPointF foot, const QRectF& air, double wind, double blown);

} // namespace petka::bubbles
