#pragma once

#include "common/paint/drawing.h"

namespace petka {

inline constexpr QColor kOutline(0x1C, 0x16, 0x22);

class Sketch {
public:
    /// If `outline` is an invalid colour, each shape is outlined in a darker shade of its fill.
    explicit Sketch(QPainter& painter, const QColor& outline = kOutline, double width = 2.5)
        : painter_(painter), outline_(outline), width_(width) {}

    QPainter& painter() const { return painter_; }

    void box(const QRectF& area, const QColor& fill, double radius = 4) const;
    void oval(QPointF centre, double halfWidth, double halfHeight, const QColor& fill) const;
    void disc(QPointF centre, double radius, const QColor& fill) const { oval(centre, radius, radius, fill); }
    void polygon(const QPolygonF& corners, const QColor& fill) const;
    void shape(const QPainterPath& path, const QColor& fill) const;

    // The functions of this group draw no outline.
    void patch(const QRectF& area, const QColor& fill, double radius = 0) const;
    void fill(const QPainterPath& path, const QColor& colour) const { painter_.fillPath(path, colour); }
    void dot(QPointF centre, double radius, const QColor& fill) const;
    void line(const QPolygonF& points, const QColor& colour, double width) const;
    void stroke(const QPainterPath& path, const QColor& colour, double width) const;
    void cross(QPointF centre, double half, const QColor& colour, double width) const;

    /// Draws two angry eyes, together about four times `size` wide.
    void glare(QPointF centre, double size, const QColor& white = Qt::white) const;
    void grin(const QRectF& mouth, int teeth) const;

private:
    void prepare(const QColor& fill) const;

    QPainter& painter_;
    QColor outline_;
    double width_;
};

} // namespace petka
