#include "common/paint/letterbox.h"

namespace petka {

void paintLetterbox(Canvas& canvas, const QRectF& picture, const QColor& colour) {
    // The margin covers the pixels that the widget's edge cuts at a fractional scale.
    const double margin = 2 / canvas.viewport().scale();
    const QRectF all = canvas.viewport().visible().adjusted(-margin, -margin, margin, margin);
    canvas.fill({all.topLeft(), QPointF(all.right(), picture.top())}, colour);
    canvas.fill({QPointF(all.left(), picture.bottom()), all.bottomRight()}, colour);
    canvas.fill({QPointF(all.left(), picture.top()), picture.bottomLeft()}, colour);
    canvas.fill({picture.topRight(), QPointF(all.right(), picture.bottom())}, colour);
}

} // namespace petka
