#pragma once

#include "common/paint/canvas.h"

namespace petka {

void paintWords(Canvas& canvas, const QRectF& box, const QString& text, double size, const QColor& colour,
                int alignment);
/// Paints large outlined text around `centre`, except during the countdown.
void paintBanner(Canvas& canvas, QPointF centre, const QString& text, double size, double opacity);
void paintPlate(Canvas& canvas, const QRectF& area, double radius, const QColor& colour);
void paintBar(Canvas& canvas, const QRectF& bar, double share, const QColor& colour);
/// Paints the score multiplier's badge, unless the multiplier is 1.
void paintMultiplier(Canvas& canvas, QPointF centre, int multiplier);

/// Paints a mouse pointer with its tip at `at`. At a `zoom` of 1 it is as large as the system's.
void paintPointer(Canvas& canvas, QPointF at, double zoom, const QColor& colour);
/// Paints the night of Twist::Dark over all that is visible, except for a circle round `torch`.
void paintNight(Canvas& canvas, QPointF torch, double radius);

} // namespace petka
