#pragma once

#include "common/paint/drawing.h"
#include "games/bubbles/model/balloon.h"

namespace petka::bubbles {

/// The outline of most things.
inline constexpr QColor kInk(0x26, 0x2E, 0x44);

/// Any hue, dark enough to stand out on white.
QColor balloonColour(int hue);
/// Around the centre of the circle; the body is exactly the shape that `Balloon::covers` tests.
void drawBalloon(QPainter& painter, double radius, int hue, Balloon::Kind kind = Balloon::Kind::Plain);
/// With its tip at the origin, pointing right.
void drawDart(QPainter& painter, const QColor& flights);
/// Its pole stands on the origin. It hangs at a `wind` of 0, and stands out to the right at 1.
void drawWindsock(QPainter& painter, double wind);
/// Over the upper half of a balloon.
void drawHelmet(QPainter& painter, double radius);
/// A thick line with an outline.
void drawLimb(QPainter& painter, QPointF from, QPointF to, double width, const QColor& colour);

} // namespace petka::bubbles
