#include "games/bubbles/view/art.h"

#include "common/paint/drawing.h"

#include <QtMath>

namespace petka::bubbles {
namespace {

constexpr QColor kOutline(0x26, 0x2E, 0x44);
constexpr QColor kSkin(0xFF, 0xCF, 0xA3);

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
    painter.setPen(roundPen(kOutline, radius / 3.6));
    painter.drawPolyline(seam);
    painter.setPen(roundPen(Qt::white, radius / 7));
    painter.drawPolyline(seam);
}

void drawHelmet(QPainter& painter, double radius) {
    const QRectF dome = squareAround({}, radius + 0.5);
    painter.setPen(roundPen(kOutline, 1.4));
    painter.setBrush(verticalGradient(dome, QColor("#E8EDF4"), QColor("#59647A")));
    painter.drawChord(dome, 0, 180 * 16);
    painter.setBrush(QColor("#7C889E"));
    painter.drawRoundedRect(QRectF(-radius - 1, 0, 2 * radius + 2, 0.42 * radius), 2, 2);
    for (const double x : {-0.6, 0.0, 0.6})
        fillCircle(painter, QPointF(x, 0.21) * radius, radius / 11, Qt::white);
}

void drawLimb(QPainter& painter, QPointF from, QPointF to, double width, const QColor& colour) {
    painter.setPen(roundPen(kOutline, width + 3));
    painter.drawLine(from, to);
    painter.setPen(roundPen(colour, width));
    painter.drawLine(from, to);
}

double swingOf(const Pose& pose) {
    return 28 * std::sin(2 * M_PI * pose.stride);
}

void drawLeg(QPainter& painter, double x, double swing, const QColor& colour) {
    const Placed hip(painter, {x, -40}, 1, swing);
    drawLimb(painter, {}, {0, 32}, 10, colour);
    drawLimb(painter, {-1, 35}, {8, 35}, 7, QColor("#F4F6FA"));
}

void drawArm(QPainter& painter, double degrees, bool armed) {
    const Placed shoulder(painter, {0, -kShoulderUnits.real()}, 1, degrees);
    drawLimb(painter, {8, 0}, {25, 0}, 7, kSkin);
    drawLimb(painter, {}, {11, 0}, 10, QColor("#1FA59A"));
    if (armed) {
        drawLimb(painter, {27, -2}, {41, -2}, 6, QColor("#FFB800"));
        drawLimb(painter, {43, -5}, {43, 1}, 2, QColor("#D62839"));
        drawLimb(painter, {25, 1}, {26, 1}, 8, kSkin);
    }
}

void drawTrunk(QPainter& painter) {
    painter.setPen(roundPen(QColor(0x262E44), 1.5));
    drawShape(painter, Path({-12, -44}).line({12, -44}).line({12, -36}).line({-12, -36}).closed(),
              QColor(0x3D63B3));
    drawShape(painter,
              Path({-13, -42})
                  .curve({-14, -60}, {-14, -80}, {-4, -81})
                  .line({5, -81})
                  .curve({14, -79}, {14, -60}, {13, -42})
                  .closed(),
              QColor(0x1FA59A));
    painter.fillRect(QRectF(-12.4, -57, 25, 5), QColor(0xF4F6FA));
}

void drawHead(QPainter& painter) {
    const QColor ink(0x262E44);
    const QColor skin(0xFFCFA3);
    // The hair, the face with its nose, the ear and the cap.
    painter.setPen(roundPen(ink, 1.5));
    drawShape(painter, Path({-14, -105}).curve({-20, -98}, {-17, -88}, {-10, -85}).line({-4, -100}).closed(),
              QColor(0x6B3F24));
    drawShape(painter,
              Path({-14, -99})
                  .curve({-14, -118}, {17, -118}, {16, -99})
                  .curve({21, -96}, {20, -93}, {16, -92})
                  .curve({14, -78}, {-13, -77}, {-14, -99})
                  .closed(),
              skin);
    drawOval(painter, {-6, -95}, 3.4, 3.4, skin);
    drawShape(painter,
              Path({-16, -102})
                  .curve({-17, -123}, {15, -124}, {17, -106})
                  .line({27, -104})
                  .curve({28, -101}, {25, -101}, {22, -101})
                  .closed(),
              QColor(0xD62839));
    painter.strokePath(Path({-9, -112}).curve({-6, -116}, {0, -117}, {4, -116}),
                       roundPen(QColor(0xFF8D96), 2));
    // The cheek, the eye and the smile.
    fillCircle(painter, {3, -90}, 3, QColor(0xFFA48F));
    drawOval(painter, {9, -96.5}, 1.7, 2.5, ink);
    painter.strokePath(Path({7, -88}).arc({10, -86}, {13, -88}), roundPen(ink, 1.2));
}

} // namespace

QColor balloonColour(int hue) {
    QColor colour = QColor::fromHsv(hue, 225, 245);
    while (qGray(colour.rgb()) > 165)
        colour = colour.darker(104);
    return colour;
}

void drawBalloon(QPainter& painter, double radius, int hue, Make make) {
    const double tip = radius * kTipRadii.real();
    QPolygonF string{{0, tip}};
    for (int bend = 1; bend <= 6; ++bend)
        string << QPointF(bend % 2 == 0 ? -2.5 : 2.5, tip + kStringUnits.real() * bend / 6);
    painter.setPen(roundPen(QColor("#E01E2B"), 1.2));
    painter.drawPolyline(string);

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
    if (make == Make::Twin)
        drawSeam(painter, radius);
    else if (make == Make::Tough)
        drawHelmet(painter, radius);
    painter.setPen(Qt::NoPen);
}

void drawDart(QPainter& painter, const QColor& flights) {
    painter.setPen(roundPen(kOutline, 1.2));
    painter.drawLine(QPointF(-22, 0), QPointF());
    painter.setBrush(flights);
    painter.drawPolygon(QPolygonF{{-16, 0}, {-23, -5}, {-29, -5}, {-26, 0}, {-29, 5}, {-23, 5}});
    drawLimb(painter, {-14, 0}, {-8, 0}, 2, QColor("#FFB800"));
    painter.setPen(Qt::NoPen);
}

void drawWindsock(QPainter& painter, double wind) {
    drawLimb(painter, {}, {0, -96}, 1.5, QColor("#CFD6E0"));
    const Placed placed(painter, {0, -90}, 1, 90 - 88 * wind);
    painter.setPen(roundPen(kOutline, 1));
    for (int band = 0; band < 5; ++band) {
        const double x = 3 + 10 * band;
        const double half = 9 - band * 1.1;
        painter.setBrush(band % 2 == 0 ? QColor("#F2711C") : QColor(Qt::white));
        painter.drawPolygon(QPolygonF{{x, -half}, {x + 10, 1.1 - half}, {x + 10, half - 1.1}, {x, half}});
    }
    painter.setPen(Qt::NoPen);
}

void drawMan(QPainter& painter, const Pose& pose) {
    drawBody(painter, pose);
    drawGunArm(painter, pose);
}

void drawBody(QPainter& painter, const Pose& pose) {
    const double swing = swingOf(pose);
    const Placed placed(painter, {});
    painter.scale(pose.facing == Facing::Left ? -1 : 1, 1);
    drawArm(painter, 100 + swing, false);
    drawLeg(painter, -4, -swing, QColor("#2F4E8F"));
    drawLeg(painter, 4, swing, QColor("#3D63B3"));
    drawTrunk(painter);
    drawHead(painter);
}

void drawGunArm(QPainter& painter, const Pose& pose) {
    const bool left = pose.facing == Facing::Left;
    const Placed placed(painter, {});
    painter.scale(left ? -1 : 1, 1);
    const double aim = pose.aim.value_or(62 - swingOf(pose) / 2);
    drawArm(painter, left && pose.aim ? 180 - aim : aim, true);
}

} // namespace petka::bubbles
