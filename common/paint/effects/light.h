#pragma once

#include "common/paint/canvas.h"

namespace petka {

/// Draws a round light that is `colour` at its centre and fades to nothing at `radius`.
void drawGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour);
/// Paints that light from the cache. Keep to a few radii, and fade it through `opacity`.
void paintGlow(Canvas& canvas, QPointF centre, double radius, const QColor& colour, double opacity = 1);
/// Paints the soft oval shadow of something that stands or hovers.
void paintSoftShadow(Canvas& canvas, QPointF centre, double halfWidth, double halfHeight, double opacity = 1);
/// Draws the soft shadow that a panel in `area` casts on what is behind it.
void drawDropShadow(QPainter& painter, const QRectF& area, double radius);
/// Grades a backdrop: warms or cools it with `light` from above, and darkens its edges softly with `shade`.
void drawGrade(QPainter& painter, const QRectF& area, const QColor& light, const QColor& shade);
/// Draws `drawing` over `area` out of focus, as a camera would show a distant place. Details smaller than
/// `blur` units are lost.
void drawBlurred(QPainter& painter, const QRectF& area, double blur, const Drawing& drawing);
/// Draws a wheel of rays around the origin, which fade toward `radius`.
void drawRays(QPainter& painter, double radius, const QColor& colour);

} // namespace petka
