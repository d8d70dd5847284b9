#include "games/bubbles/view/art.h"

#include "common/paint/sketch.h"

#include <QtMath>

namespace petka::bubbles {
namespace {

QPainterPath bodyOf(double radius) {
    const double tangent = qRadiansToDegrees(std::asin(1 / kTipRadii.real()));
    QPainterPath body({0, radius * kTipRadii.real()});
    body.arcTo(squareAround({}, radius), -tangent, 180 + 2 * tangent);
    body.closeSubpath();
    return body;
}

void drawSeam(QPainter& painter, double radius) {
    QPolygonF seam;
    for (int bend = 0; bend <= 7; ++bend)
        seam << QPointF(bend % 7 == 0 ? 0 : (bend % 2 - 0.5) * 0.4, bend * 0.42 - 0.95) * radius;
    Sketch(painter).line(seam, kInk, radius / 3.6);
    Sketch(painter).line(seam, Qt::white, radius / 7);
}

} // namespace

QColor balloonColour(int hue) {
    QColor colour = QColor::fromHsv(hue, 225, 245);
    while (qGray(colour.rgb()) > 165)
        colour = colour.darker(104);
    return colour;
}

void drawHelmet(QPainter& painter, double radius) {
    const QRectF dome = squareAround({}, radius + 0.5);
    painter.setPen(roundPen(kInk, 1.4));
    painter.setBrush(verticalGradient(dome, QColor("#E8EDF4"), QColor("#59647A")));
    painter.drawChord(dome, 0, 180 * 16);
    drawBox(painter, {-radius - 1, 0, 2 * radius + 2, 0.42 * radius}, 2, QColor("#7C889E"));
    for (const double x : {-0.6, 0.0, 0.6})
        fillCircle(painter, QPointF(x, 0.21) * radius, radius / 11, Qt::white);
}

void drawLimb(QPainter& painter, QPointF from, QPointF to, double width, const QColor& colour) {
    painter.setPen(roundPen(kInk, width + 3));
    painter.drawLine(from, to);
    painter.setPen(roundPen(colour, width));
    painter.drawLine(from, to);
}

void drawBalloon(QPainter& painter, double radius, int hue, Balloon::Kind kind) {
    const double tip = radius * kTipRadii.real();
    QPolygonF string{{0, tip}};
    for (int bend = 1; bend <= 6; ++bend)
        string << QPointF(bend % 2 == 0 ? -2.5 : 2.5, tip + kStringUnits.real() * bend / 6);
    Sketch(painter).line(string, QColor("#E01E2B"), 1.2);

    const QColor colour = balloonColour(hue);
    const QPointF light(-0.35 * radius, -0.35 * radius);
    QRadialGradient shading(light, 2.4 * radius);
    shading.setStops({{0, colour.lighter(140)}, {0.35, colour}, {1, colour.darker(140)}});
    painter.setPen(roundPen(colour.darker(175), 1));
    painter.setBrush(shading);
    painter.drawPath(bodyOf(radius));
    painter.drawPolygon(QPolygonF{{0, tip - 2}, {2.6, tip + 2}, {-2.6, tip + 2}});
    painter.setPen(roundPen(QColor(255, 255, 255, 200), radius / 7));
    painter.drawArc(squareAround({}, 0.68 * radius), 105 * 16, 55 * 16);
    if (kind == Balloon::Kind::Twin)
        drawSeam(painter, radius);
    else if (kind == Balloon::Kind::Tough)
        drawHelmet(painter, radius);
    painter.setPen(Qt::NoPen);
}

void drawDart(QPainter& painter, const QColor& flights) {
    painter.setPen(roundPen(Qt::white, 3.2)); // A white rim shows against a night sky.
    painter.drawLine(QPointF(-22, 0), QPointF());
    painter.setPen(roundPen(kInk, 1.2));
    painter.drawLine(QPointF(-22, 0), QPointF());
    Sketch(painter, Qt::white, 1)
        .polygon({{-16, 0}, {-23, -5}, {-29, -5}, {-26, 0}, {-29, 5}, {-23, 5}}, flights);
    drawLimb(painter, {-14, 0}, {-8, 0}, 2, QColor("#FFB800"));
    painter.setPen(Qt::NoPen);
}

void drawWindsock(QPainter& painter, double wind) {
    drawLimb(painter, {}, {0, -96}, 1.5, QColor("#CFD6E0"));
    const Placed placed(painter, {0, -90}, 1, 90 - 88 * wind);
    for (int band = 0; band < 5; ++band) {
        const double x = 3 + 10 * band;
        const double half = 9 - band * 1.1;
        Sketch(painter, kInk, 1)
            .polygon({{x, -half}, {x + 10, 1.1 - half}, {x + 10, half - 1.1}, {x, half}},
                     band % 2 == 0 ? QColor("#F2711C") : QColor(Qt::white));
    }
    painter.setPen(Qt::NoPen);
}

} // namespace petka::bubbles
