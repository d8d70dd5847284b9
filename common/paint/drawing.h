#pragma once

#include "common/paint/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace petka {

/// A cubic easing curve that starts fast and slows down. `t` and the result run from 0 to 1.
double easeOut(double t);

inline QRectF squareAround(QPointF centre, double half) {
    return {centre.x() - half, centre.y() - half, 2 * half, 2 * half};
}

inline QPen roundPen(const QBrush& brush, double width) {
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPointF polar(double radius, double degrees);
QPainterPath starPath(QPointF centre, double outer, double inner, int points);
void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
/// Fills the ring between the radii `inner` and `outer`, which is far cheaper than stroking a circle.
void fillRing(QPainter& painter, QPointF centre, double inner, double outer, const QBrush& brush);
void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush);
QLinearGradient verticalGradient(const QRectF& area, const QColor& top, const QColor& bottom);

/// The outline of one line of extra-bold text, with a font size of `size` units, centred on `centre`.
QPainterPath textPath(QPointF centre, const QString& text, double size);
void drawOutlinedText(QPainter& painter, QPointF centre, const QString& text, double size, const QBrush& fill,
                      const QColor& outline);
/// Draws text in `box`, shrinking it to fit, down to about a quarter of `size`.
void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, double size,
                    const QColor& colour, int flags = Qt::AlignCenter, QFont::Weight weight = QFont::Bold);
/// Draws one line of text at a fixed size, cut short with an ellipsis if it is wider than `box`.
void drawElidedText(QPainter& painter, const QRectF& box, const QString& text, double size,
                    const QColor& colour, int flags = Qt::AlignCenter);
/// The width that `drawFittedText` needs to draw `text` on one line without shrinking it.
double textWidth(const QString& text, double size);
/// Draws title letters with an outline and a shadow, shaded from the colour `top` to `bottom`.
void drawLettering(QPainter& painter, const QPainterPath& letters, double size, const QColor& top,
                   const QColor& bottom, const QColor& outline);
/// A QPainterPath with chainable calls: `Path({0, 0}).line({9, 0}).arc({9, 9}, {0, 9}).closed()`.
class Path : public QPainterPath {
public:
    explicit Path(QPointF start) : QPainterPath(start) {}

    Path& jump(QPointF to) {
        moveTo(to);
        return *this;
    }
    Path& line(QPointF to) {
        lineTo(to);
        return *this;
    }
    Path& lines(std::initializer_list<QPointF> points) {
        for (const QPointF to : points)
            lineTo(to);
        return *this;
    }
    Path& arc(QPointF pull, QPointF to) {
        quadTo(pull, to);
        return *this;
    }
    Path& curve(QPointF firstPull, QPointF secondPull, QPointF to) {
        cubicTo(firstPull, secondPull, to);
        return *this;
    }
    Path& closed() {
        closeSubpath();
        return *this;
    }
};

inline QPainterPath polygonPath(std::initializer_list<QPointF> corners) {
    return Path(*corners.begin()).lines(corners).closed();
}

// Each of these fills a shape, and outlines it with the painter's current pen.
void drawShape(QPainter& painter, const QPainterPath& shape, const QColor& fill);
void drawOval(QPainter& painter, QPointF centre, double halfWidth, double halfHeight, const QColor& fill);
void drawBox(QPainter& painter, const QRectF& area, double radius, const QColor& fill);
void drawPolygon(QPainter& painter, const QPolygonF& corners, const QColor& fill);

/// Translates, rotates and scales a painter, and restores its state at the end of the scope.
class Placed {
public:
    Placed(QPainter& painter, QPointF origin, double scale = 1, double degrees = 0) : painter_(painter) {
        painter.save();
        painter.translate(origin);
        painter.rotate(degrees);
        painter.scale(scale, scale);
    }
    ~Placed() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(Placed)

private:
    QPainter& painter_;
};

} // namespace petka
