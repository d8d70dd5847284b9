#include "common/paint/sketch.h"

namespace petka {

void Sketch::prepare(const QColor& fill) const {
    painter_.setPen(roundPen(outline_.isValid() ? outline_ : fill.darker(185), width_));
    painter_.setBrush(fill);
}

void Sketch::box(const QRectF& area, const QColor& fill, double radius) const {
    prepare(fill);
    painter_.drawRoundedRect(area, radius, radius);
}

void Sketch::oval(QPointF centre, double halfWidth, double halfHeight, const QColor& fill) const {
    prepare(fill);
    painter_.drawEllipse(centre, halfWidth, halfHeight);
}

void Sketch::polygon(const QPolygonF& corners, const QColor& fill) const {
    prepare(fill);
    painter_.drawPolygon(corners);
}

void Sketch::shape(const QPainterPath& path, const QColor& fill) const {
    prepare(fill);
    painter_.drawPath(path);
}

void Sketch::patch(const QRectF& area, const QColor& fill, double radius) const {
    if (radius == 0)
        painter_.fillRect(area, fill);
    else
        fillRounded(painter_, area, radius, fill);
}

void Sketch::dot(QPointF centre, double radius, const QColor& fill) const {
    fillCircle(painter_, centre, radius, fill);
}

void Sketch::line(const QPolygonF& points, const QColor& colour, double width) const {
    painter_.setPen(roundPen(colour, width));
    painter_.drawPolyline(points);
}

void Sketch::stroke(const QPainterPath& path, const QColor& colour, double width) const {
    painter_.strokePath(path, roundPen(colour, width));
}

void Sketch::cross(QPointF centre, double half, const QColor& colour, double width) const {
    for (const double slope : {-half, half})
        line({centre - QPointF(half, slope), centre + QPointF(half, slope)}, colour, width);
}

void Sketch::glare(QPointF centre, double size, const QColor& white) const {
    const Placed placed(painter_, centre, size / 10);
    for (const double side : {-1.0, 1.0}) {
        Sketch(painter_, kOutline, 2)
            .shape(Path({side * 3, -1})
                       .line({side * 20, -8})
                       .curve({side * 23, 10}, {side * 4, 13}, {side * 3, -1}),
                   white);
        dot({side * 10, 1.5}, 3.2, kOutline);
    }
}

void Sketch::grin(const QRectF& mouth, int teeth) const {
    box(mouth, Qt::white);
    for (int tooth = 1; tooth < teeth; ++tooth) {
        const double x = mouth.left() + tooth * mouth.width() / teeth;
        line({{x, mouth.top()}, {x, mouth.bottom()}}, kOutline, width_);
    }
}

} // namespace petka
