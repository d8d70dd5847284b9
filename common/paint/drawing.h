#pragma once

#include "common/paint/theme.h"

#include <QPainter>
#include <QPainterPath>

/// Small pieces that the games' art is made of.
namespace petka {

/// Starts fast and settles, over `t` from 0 to 1.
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
/// Far cheaper than a stroked circle.
void fillRing(QPainter& painter, QPointF centre, double inner, double outer, const QBrush& brush);
void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush);
QLinearGradient verticalGradient(const QRectF& area, const QColor& top, const QColor& bottom);

/// The outline of one line of heavy text, `size` units high and centred on `centre`.
QPainterPath textPath(QPointF centre, const QString& text, double size);
void drawOutlinedText(QPainter& painter, QPointF centre, const QString& text, double size, const QBrush& fill,
                      const QColor& outline);
/// Text in a box, made smaller if it would not fit.
void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, double size,
                    const QColor& colour, int flags = Qt::AlignCenter, QFont::Weight weight = QFont::Bold);
/// One line that keeps its size, and ends in an ellipsis if it would not fit. For what a player has typed.
void drawElidedText(QPainter& painter, const QRectF& box, const QString& text, double size,
                    const QColor& colour, int flags = Qt::AlignCenter);
/// The room that `drawFittedText` needs to draw one line at its full size.
double textWidth(const QString& text, double size);
/// A game's name: heavy letters with an outline and a shadow, shaded from `top` to `bottom`.
void drawLettering(QPainter& painter, const QPainterPath& letters, double size, const QColor& top,
                   const QColor& bottom, const QColor& outline);
/// A QPainterPath that is written as one expression: `Path({0, 0}).line({9, 0}).arc({9, 9}, {0,
/// 9}).closed()`.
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

/// Fills a shape, and outlines it with the painter's pen.
void drawShape(QPainter& painter, const QPainterPath& shape, const QColor& fill);
void drawOval(QPainter& painter, QPointF centre, double halfWidth, double halfHeight, const QColor& fill);

/// Restores the painter at the end of the scope, after drawing from another origin.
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
