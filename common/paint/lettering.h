#pragma once

#include "common/paint/canvas.h"

/// Words over play, each drawn once and then copied.
namespace petka {

void paintWords(Canvas& canvas, const QRectF& box, const QString& text, double size, const QColor& colour,
                int alignment);
/// Large outlined words around `centre`. They make way for the countdown.
void paintBanner(Canvas& canvas, QPointF centre, const QString& text, double size, double opacity);
/// A rounded ground for words.
void paintPlate(Canvas& canvas, const QRectF& area, double radius, const QColor& colour);
void paintBar(Canvas& canvas, const QRectF& bar, double share, const QColor& colour);
/// Nothing for a multiplier of 1.
void paintMultiplier(Canvas& canvas, QPointF centre, int multiplier);

} // namespace petka
