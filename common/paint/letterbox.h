#pragma once

#include "common/paint/canvas.h"

namespace petka {

/// Covers everything outside `picture` with bars. A scrolling game calls it last in each frame, so that no
/// shape of window shows more of its world than another.
void paintLetterbox(Canvas& canvas, const QRectF& picture, const QColor& colour);

} // namespace petka
