#pragma once

#include "common/paint/canvas.h"

namespace petka {

/// Covers everything outside `picture` with bars of `colour`. Call it after painting the world.
void paintLetterbox(Canvas& canvas, const QRectF& picture, const QColor& colour);

} // namespace petka
