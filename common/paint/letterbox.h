#pragma once

#include "common/paint/canvas.h"

namespace petka {

/// Paints bars around `picture`, so that no window shape shows more of the world. Call it last in a frame.
void paintLetterbox(Canvas& canvas, const QRectF& picture, const QColor& colour);

} // namespace petka
