#pragma once

#include "common/core/input/input.h"
#include "common/paint/drawing.h"
#include "games/bubbles/model/balloon.h"

namespace petka::bubbles {

inline constexpr QColor kInk(0x26, 0x2E, 0x44);

/// The colour by which each player knows their crosshair, their darts and their points.
inline constexpr PerSeat<QRgb> kSeatColours{{0xFF5A66, 0xFFD02E}};

/// Returns a colour of this hue that is dark enough to stand out on white.
QColor balloonColour(int hue);
/// Draws a balloon around the origin. Its body is exactly the shape that `Balloon::covers` tests.
void drawBalloon(QPainter& painter, double radius, int hue, Balloon::Kind kind = Balloon::Kind::Plain);
/// Draws a dart that points right, with its tip at the origin. `flights` is the colour of its fins.
void drawDart(QPainter& painter, const QColor& flights);
/// Draws a windsock with its pole on the origin, hanging down at a `wind` of 0 and pointing right at 1.
void drawWindsock(QPainter& painter, double wind);
void drawHelmet(QPainter& painter, double radius);
void drawLimb(QPainter& painter, QPointF from, QPointF to, double width, const QColor& colour);

} // namespace petka::bubbles
