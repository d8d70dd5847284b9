#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/quiver.h"

/// What the marathon and the stages both show of throwing.
namespace petka::bubbles {

void paintDart(Canvas& canvas, Vec tip, Vec velocity, const QColor& flights, double scale = 1);
/// A row of `places` around `centre`, of which `darts` are filled.
void paintHand(Canvas& canvas, QPointF centre, int darts, int places);
/// The same with a bar that fills while he reloads.
void paintQuiver(Canvas& canvas, QPointF centre, const Quiver& quiver);
/// The windsock, with its pole on `foot`, and streaks across `air`. `wind` runs from -1 to 1, and `blown` is
/// how far it has carried the streaks.
void paintWind(Canvas& canvas, QPointF foot, const QRectF& air, double wind, double blown);

} // namespace petka::bubbles
