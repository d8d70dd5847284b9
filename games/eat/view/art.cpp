#include "games/eat/view/art.h"

#include "common/core/maths/random.h"
#include "common/paint/drawing.h"
#include "common/paint/viewport.h"
#include "games/eat/model/tuning.h"

#include <cmath>

namespace petka::eat {
namespace {

constexpr std::array<QRgb, kColours> kBallColours{0xFF00FF, 0x00FF00, 0x00FFFF, 0xFFFF00, 0x7FFFD4};
constexpr QColor kFace(0x14, 0x10, 0x24);

// Faces are drawn on a ball of radius 100. Flat, opaque layers keep a large ball cheap to paint.
void drawSphere(QPainter& painter, const QColor& colour, const QColor& shade) {
    fillCircle(painter, {}, 100, shade);
    fillCircle(painter, {-5, -7}, 88, colour);
    const Placed gleam(painter, {-46, -58}, 1, -38);
    drawOval(painter, {}, 20, 9, blend(colour, Qt::white, 0.67));
}

QPointF unit(QPointF gaze) {
    const double length = std::hypot(gaze.x(), gaze.y());
    return length > 1 ? gaze / length : gaze;
}

void drawEyes(QPainter& painter, QPointF gaze, double size) {
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye = QPointF(side * 29, -14) + gaze * 9;
        fillCircle(painter, eye, size + 3, kFace);
        fillCircle(painter, eye, size, Qt::white);
        fillCircle(painter, eye + gaze * size * 0.4, size * 0.56, kFace);
    }
}

void drawSmile(QPainter& painter, QPointF centre, double width, double depth) {
    QPainterPath mouth(centre - QPointF(width, 0));
    mouth.quadTo(centre + QPointF(0, depth * 0.25), centre + QPointF(width, 0));
    mouth.cubicTo(centre + QPointF(width * 0.8, depth), centre + QPointF(-width * 0.8, depth),
                  centre - QPointF(width, 0));
    painter.fillPath(mouth, kFace);
}

void drawScowl(QPainter& painter, QPointF gaze) {
    const Placed face(painter, gaze * 9);
    painter.setBrush(kFace);
    for (const double side : {-1.0, 1.0})
        painter.drawPolygon(QPolygonF{{side * 56, -48}, {side * 4, -26}, {side * 6, -13}, {side * 56, -35}});
    drawSmile(painter, {0, 19}, 42, 48);
    for (const double x : {-26.0, -9.0, 9.0, 26.0})
        drawPolygon(painter, {{x - 8, 25}, {x + 8, 25}, {x, 41}}, Qt::white);
}

void drawSweat(QPainter& painter) {
    for (const auto& [at, scale] : {std::pair{QPointF(62, -30), 1.0}, {QPointF(-64, 26), 0.75}}) {
        const Placed placed(painter, at, scale);
        const Path drop = Path({0, -32}).curve({34, 22}, {-34, 22}, {0, -32});
        painter.strokePath(drop, roundPen(kFace, 9));
        painter.fillPath(drop, Qt::white);
    }
}

} // namespace

QColor ballColour(int colour) {
    return kBallColours[colour];
}

std::vector<Speck> specksIn(const QRectF& area) {
    Random random(5, Stream::Decoration);
    const Box box{0, 0, Fixed::fromReal(area.width()), Fixed::fromReal(area.height())};
    std::vector<Speck> specks(static_cast<std::size_t>(area.width() * area.height() / 3000));
    for (Speck& speck : specks) {
        speck.light = 5 * random.between(8, 19);
        speck.at = area.topLeft() + toPoint(random.pointIn(box));
    }
    return specks;
}

void drawSpeck(QPainter& painter, int light) {
    fillCircle(painter, {}, light / 80.0, QColor(light, light, light + 35));
}

void drawSpace(QPainter& painter, const QRectF& area) {
    painter.fillRect(area, Qt::black);
    for (const Speck& speck : specksIn(area)) {
        const Placed placed(painter, speck.at);
        drawSpeck(painter, speck.light);
    }
}

void drawBall(QPainter& painter, double radius, const Looks& looks, QPointF gaze) {
    const Placed placed(painter, {}, radius / 100);
    const QColor hue = ballColour(looks.colour);
    if (looks.temper == Temper::Prey) {
        const bool flees = looks.habit == Habit::Flee;
        drawSphere(painter, hue, hue.darker(150));
        drawEyes(painter, unit(gaze), flees ? 23 : 18);
        fillCircle(painter, QPointF(0, flees ? 42 : 33) + unit(gaze) * 7, flees ? 22 : 10, kFace);
        if (flees)
            drawSweat(painter);
        return;
    }
    // Spikes keep about the same size on a ball of any size.
    const double root = 100 - std::min(27.0, 1100 / radius);
    const bool hunts = looks.habit == Habit::Hunt;
    fillCircle(painter, {}, 100, QColor(84, 0, 16));
    painter.fillPath(starPath({}, 100, root, 10 + static_cast<int>(radius / 6)),
                     hunts ? QColor(255, 70, 60) : QColor(255, 236, 236));
    const Placed body(painter, {}, root / 97);
    drawSphere(painter, hue.darker(118), hue.darker(210));
    if (hunts)
        fillRounded(painter, QRectF(-82, -42, 164, 56).translated(unit(gaze) * 6), 28, kFace);
    drawEyes(painter, unit(gaze), 17);
    drawScowl(painter, unit(gaze));
}

void drawPlayer(QPainter& painter, double radius, QPointF gaze, double mouth) {
    drawPlayersBody(painter, radius);
    drawPlayersFace(painter, radius, gaze, mouth);
}

void drawPlayersBody(QPainter& painter, double radius) {
    const Placed placed(painter, {}, radius / 100);
    drawSphere(painter, Qt::white, QColor(190, 200, 222));
}

QRectF boundsOfPlayersFace(double radius) {
    return {radius * QPointF(-0.78, -0.48), radius * QPointF(0.78, 0.8)};
}

void drawPlayersFace(QPainter& painter, double radius, QPointF gaze, double mouth) {
    const Placed placed(painter, {}, radius / 100);
    const QPointF look = unit(gaze);
    for (const double side : {-1.0, 1.0})
        fillCircle(painter, QPointF(side * 56, 18) + look * 7, 13, QColor(255, 190, 200));
    drawEyes(painter, look, 19);
    drawSmile(painter, QPointF(0, 22) + look * 8, 30 + 5 * mouth, 24 + 38 * mouth);
}

} // namespace petka::eat
