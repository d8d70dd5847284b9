#include "games/bubbles/view/park_art.h"

#include "common/paint/scenery.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/man_art.h"

namespace petka::bubbles {
namespace {

void drawFence(QPainter& painter, const QRectF& area, double scale, const QColor& colour) {
    fillRounded(painter, {area.left(), area.bottom() - 15 * scale, area.width(), 3 * scale}, 0, colour);
    for (int post = 0; post * 16 * scale < area.width(); ++post)
        fillRounded(
            painter,
            {area.left() + (post * 16 + 5) * scale, area.bottom() - 22 * scale, 5 * scale, 26 * scale},
            2 * scale, colour);
}

} // namespace

void drawPark(QPainter& painter, const QRectF& all, const QRectF& field, double groundY) {
    painter.fillRect(all, Qt::white);
    const double scale = field.width() / 640;
    const QRectF above(all.topLeft(), QPointF(all.right(), groundY));
    for (const QPointF share : {QPointF(0.14, 0.17), QPointF(0.52, 0.4), QPointF(0.84, 0.2)})
        drawCloud(painter, {share.x() * field.width(), share.y() * groundY}, scale * (1.4 - share.y()),
                  0xEDF4FC);
    drawHills(painter, above, 78 * scale, 0.6, QColor(0xEAF3F4));
    drawHills(painter, above, 42 * scale, 3.4, QColor(0xE0F1DB));
    for (const double share : {0.07, 0.19, 0.71, 0.92})
        drawTree(painter, {share * field.width(), groundY - 12 * scale},
                 scale * (0.8 + std::fmod(share * 7, 0.5)), 0xBFE0B8, 0xD3C2AE);
    drawFence(painter, above, scale, 0xCFD6E0);
}

void drawParkEdges(QPainter& painter, const QRectF& all, const QRectF& field, double groundY) {
    for (const double side : {-1, 1}) {
        const double edge = side < 0 ? field.left() : field.right();
        for (int tree = 0; 70 * tree < field.left() - all.left(); ++tree) {
            const double scale = tree % 2 == 0 ? 1.9 : 2.7;
            drawCloud(painter, {edge + side * (85 + 110 * tree), 60.0 + tree * 70 % 130}, 0.9, 0xE4EEF9);
            drawTree(painter, {edge + side * (68 + 70 * tree), groundY}, scale,
                     QColor(tree % 2 == 0 ? 0x9CCF94 : 0xB0DAA6), 0xBFA88C);
        }
        const QRectF pole(edge + 3 * side - 3, field.top() + 8, 6, groundY - field.top() - 8);
        painter.fillRect(pole, QColor(0xCFD6E0));
        for (int band = 0; 40 * band + 20 < pole.height(); ++band)
            painter.fillRect(QRectF(pole.left(), pole.top() + 40 * band, pole.width(), 20), QColor(0xF0A3AB));
        painter.fillPath(
            polygonPath({pole.topLeft() + QPointF(3, 0), pole.topLeft() + QPointF(3 + 38 * side, 11),
                         pole.topLeft() + QPointF(3, 22)}),
            QColor(0xF0A3AB));
    }
}

QColor groundColour(double redness) {
    return blend(Qt::white, Qt::red, redness);
}

void drawGround(QPainter& painter, const QRectF& area, double redness) {
    painter.fillRect(area, groundColour(redness));
    drawPaving(painter, area);
}

void drawPaving(QPainter& painter, const QRectF& area) {
    constexpr double kCourse = 20;
    const QColor joint(40, 46, 68, 40);
    painter.fillRect(QRectF(area.left(), area.top() + kCourse, area.width(), 1), joint);
    for (int slab = 1; slab < area.width() / 32; ++slab)
        painter.fillRect(QRectF(area.left() + slab * 32, area.top() + (slab % 2) * kCourse, 1, kCourse),
                         joint);
    painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 2)), QColor(0x262E44));
}

void drawTitleScene(QPainter& painter) {
    constexpr double kGroundY = 476;
    constexpr double kManScale = 0.8; // His head stays below the tiles in the smallest window.
    useSceneUnits(painter);
    const QRectF above(0, 0, kScene.width(), kGroundY);
    painter.fillRect(kScene, verticalGradient(above, QColor(0x6FBDF2), QColor(0xEAF7FF)));
    for (const QPointF at : {QPointF(110, 150), {420, 220}, {860, 250}, {640, 120}})
        drawCloud(painter, at, 1.4, Qt::white);
    drawHills(painter, above, 120, 0.6, QColor(0xB5DCC0));
    drawHills(painter, above, 62, 3.4, QColor(0x8CCB78));
    for (const double x : {40, 190, 330, 520, 800, 915})
        drawTree(painter, {x, kGroundY - 14}, 1.5 + std::fmod(x / 70, 0.8), 0x58AB52, 0x8A6238);
    drawFence(painter, above, 1.6, Qt::white);
    drawGround(painter, {0, kGroundY, kScene.width(), 70}, 0.12);

    int hue = 350;
    for (const auto& [at, radius] : {std::pair<QPointF, double>{{50, 70}, 26},
                                     {{30, 290}, 21},
                                     {{905, 60}, 24},
                                     {{590, 180}, 30},
                                     {{690, 150}, 22},
                                     {{845, 230}, 27},
                                     {{925, 200}, 31},
                                     {{585, 300}, 19}}) {
        const Placed placed(painter, at);
        drawBalloon(painter, radius, hue);
        hue = (hue + 77) % 360;
    }
    const QPointF hit(862, 372);
    painter.setPen(roundPen(QColor(0x1E66D0), 4));
    const QPointF feet(700, kGroundY + 48);
    const Pose pose{Facing::Right, 0, -32};
    painter.drawLine(feet + kManScale * muzzleOf(pose), hit);
    painter.fillPath(starPath(hit, 50, 26, 11), QColor(0xFFB800));
    painter.fillPath(starPath(hit, 30, 16, 11), QColor(0xFFF3C4));
    for (int scrap = 0; scrap < 7; ++scrap)
        painter.fillPath(starPath(hit + polar(62, 51 * scrap), 8, 4, 3), QColor(0xD62839));
    const Placed placed(painter, feet, kManScale);
    drawMan(painter, pose);
}

} // namespace petka::bubbles
