#include "games/bubbles/view/court/thing_art.h"

#include "common/paint/sketch.h"
#include "common/paint/viewport.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/balloon_art.h"

namespace petka::bubbles {
namespace {

constexpr double kHalfThickness = Obstacle::kHalfThicknessUnits.real();

void drawStone(const Sketch& sketch, const QRectF& bar) {
    sketch.box(bar, 0xA79E92, 5);
    sketch.patch(bar.adjusted(4, 1.6, -4, -11.5), 0xD3CBBE, 1.5);
    for (int joint = 1; 24 * joint < bar.width() - 8; ++joint)
        sketch.line({{bar.left() + 24 * joint, -3}, {bar.left() + 24 * joint, 7}}, 0x6E665C, 1.2);
}

void drawSpring(const Sketch& sketch, const QRectF& bar) {
    sketch.box(bar, 0xF2FFF0, 8);
    QPolygonF coil;
    for (int bend = 0; 5 * bend < bar.width() - 11; ++bend)
        coil << QPointF(bar.left() + 6 + 5 * bend, bend % 2 == 0 ? -4.5 : 4.5);
    sketch.line(coil, 0x14944A, 2.2);
}

void drawBoard(const Sketch& sketch, const QRectF& bar) {
    const QRectF plank = bar.adjusted(7, 1, -7, -1);
    sketch.box(plank, 0xDDA45C, 2);
    sketch.line({{-8, -2}, {-2, 1}, {2, -3}, {8, 2}}, 0x8A5A22, 1.1);
    for (const double x : {plank.left() + 4, plank.right() - 4})
        sketch.dot({x, 0}, 1.3, kInk);
}

void drawCabin(const Sketch& sketch, const QRectF& bar) {
    sketch.line({{bar.left() + 14, -8}, {0, -26}, {bar.right() - 14, -8}}, kInk, 2);
    sketch.disc({0, -26}, 3, 0xC9CED8);
    sketch.box(bar.adjusted(0, -2, 0, 2), 0xE0483C, 7);
    for (int pane = 0; 18 * pane + 20 < bar.width(); ++pane)
        sketch.patch({bar.left() + 7 + 17.5 * pane, -6, 13, 8}, 0xD8F0FF, 2);
}

/// Draws a shape with the white rim that marks everything that hurts.
void drawDanger(QPainter& painter, const QPainterPath& shape, const QColor& fill) {
    painter.strokePath(shape, roundPen(Qt::white, 5));
    Sketch(painter, kOutline, 1.4).shape(shape, fill);
}

} // namespace

void drawObstacle(QPainter& painter, const Obstacle& obstacle, bool snowy) {
    const QLineF line(toPoint(obstacle.from), toPoint(obstacle.to));
    const Placed along(painter, {}, 1, -line.angle());
    const double half = line.length() / 2 + kHalfThickness;
    const QRectF bar(-half, -kHalfThickness, 2 * half, 2 * kHalfThickness);
    const Sketch sketch(painter, kInk, 1.4);
    switch (obstacle.material) {
    case Material::Stone: drawStone(sketch, bar); break;
    case Material::Spring: drawSpring(sketch, bar); break;
    case Material::Board: drawBoard(sketch, bar); break;
    case Material::Cabin: drawCabin(sketch, bar); break;
    }
    if (snowy && obstacle.material == Material::Stone && line.dy() == 0)
        sketch.patch(bar.adjusted(1, -3, -1, -12), Qt::white, 3.5);
}

void drawFan(QPainter& painter, int frame) {
    const Sketch sketch(painter, kInk, 1.3);
    sketch.box({-15, -8, 15, 16}, 0x7C889E, 4);
    sketch.box({-3, -27, 13, 54}, 0xE8EDF4, 6);
    const double reach = std::array{23.0, 14.0, 6.0}[frame % 3];
    for (const double side : {-1, 1})
        sketch.oval({3.5, side * reach / 2}, 3.4, reach / 2, 0x2FA7E0);
    sketch.disc({3.5, 0}, 3, 0xFFB800);
}

void drawMissile(QPainter& painter, Missile::Kind kind) {
    const Sketch sketch(painter);
    QPainterPath ball;
    ball.addEllipse(QPointF(), 9.5, 9.5);
    switch (kind) {
    case Missile::Kind::Sandbag:
        drawDanger(painter,
                   Path({-4, -11})
                       .lines({{4, -11}, {2.5, -7}})
                       .curve({15, 2}, {12, 11}, {0, 11})
                       .curve({-12, 11}, {-15, 2}, {-2.5, -7})
                       .closed(),
                   0x4E3718);
        sketch.glare({0, 2}, 3.2);
        break;
    case Missile::Kind::Icicle:
        drawDanger(painter, polygonPath({{-8, -17}, {8, -17}, {3, 2}, {0, 13}, {-3, 0}}), 0x1D4FB8);
        sketch.line({{-3, -13}, {-1, -3}}, 0xBFE6FF, 1.5);
        break;
    case Missile::Kind::Snowball:
        drawDanger(painter, starPath({}, 18.5, 15.5, 12), 0x1D4FB8);
        sketch.stroke(Path({-10, -8}).arc({0, -15}, {10, -8}), Qt::white, 3);
        sketch.glare({0, 2}, 5);
        break;
    case Missile::Kind::Jet:
        drawDanger(painter, ball, 0x12306E);
        sketch.glare({0, -0.5}, 3.4);
        break;
    }
}

void drawWarning(QPainter& painter) {
    const QPainterPath sign = polygonPath({{0, -24}, {13, -2}, {-13, -2}});
    painter.strokePath(sign, roundPen(Qt::white, 6));
    const Sketch sketch(painter, kOutline, 2.2);
    sketch.shape(sign, 0xFFD93B);
    sketch.line({{0, -16}, {0, -10.5}}, kOutline, 2.6);
    sketch.dot({0, -6}, 1.5, kOutline);
}

void drawGift(QPainter& painter, Gift::Kind kind) {
    const Sketch sketch(painter, kInk, 1.3);
    for (const double side : {-1, 1})
        sketch.shape(Path({0, -13}).curve({side * 14, -25}, {side * 15, -11}, {0, -13}), 0xFF5C6C);
    sketch.box(squareAround({}, 13), 0xFFF6D8, 4);
    switch (kind) {
    case Gift::Kind::Triple:
        for (const double degrees : {-32, 0, 32}) {
            const Placed turned(painter, {0, 9}, 1, degrees);
            sketch.line({{0, 0}, {0, -17}}, kInk, 1.6);
            sketch.line({{-2.6, -13.5}, {0, -17}, {2.6, -13.5}}, kInk, 1.6);
        }
        break;
    case Gift::Kind::Freeze: drawSnowflake(painter, 10, 0x1B78B8); break;
    case Gift::Kind::Shield:
        sketch.shape(Path({0, -10}).line({8, -7}).arc({9, 5}, {0, 10}).arc({-9, 5}, {-8, -7}).closed(),
                     0x35C46B);
        break;
    case Gift::Kind::Star: sketch.shape(starPath({0, 1}, 12, 5.4, 5), 0xFFC21F); break;
    case Gift::Kind::Time:
        sketch.disc({}, 9.5, Qt::white);
        sketch.line({{0, -6}, {0, 0}, {4.5, 2.5}}, 0xD62839, 1.8);
        break;
    }
}

} // namespace petka::bubbles
