#include "games/adventures/view/campaign/years.h"

#include "common/paint/scenery.h"
#include "games/adventures/view/art/enemy_art.h"

namespace petka::adventures {
namespace {

constexpr double kHorizon = 235;

struct Season {
    QRgb skyTop;
    QRgb skyBottom;
    QRgb mountain;
    QRgb ground;
};

void drawLand(QPainter& painter, const Season& season) {
    useSceneUnits(painter);
    const QRectF sky(0, 0, kScene.width(), kHorizon + 10);
    painter.fillRect(sky, verticalGradient(sky, season.skyTop, season.skyBottom));
    drawHills(painter, sky, 115, 4, QColor(season.mountain));
    drawHills(painter, sky, 55, 1, QColor(season.mountain).darker(115));
    const QRectF ground(0, kHorizon, kScene.width(), kScene.height() - kHorizon);
    painter.fillRect(ground, verticalGradient(ground, season.ground, QColor(season.ground).darker(135)));
}

/// Draws a building on the horizon, with a few of its windows dark.
void drawBlock(QPainter& painter, double left, QSizeF size, const QColor& wall, const QColor& window) {
    const Sketch sketch(painter, {}, 1.5);
    const QRectF body({left, kHorizon + 6 - size.height()}, size);
    sketch.box(body, wall, 2);
    sketch.box({left - 4, body.top() - 5, size.width() + 8, 8}, wall.darker(130), 1);
    for (int row = 0; 24 * row + 34 < size.height(); ++row)
        for (int column = 0; 22 * column + 24 < size.width(); ++column)
            sketch.patch({left + 10 + 22 * column, body.top() + 12 + 24 * row, 14, 14},
                         (3 * row + 5 * column + qRound(left)) % 7 == 0 ? wall.darker(150) : window, 1);
}

void drawPortico(QPainter& painter, QPointF foot, double scale, const QColor& stone) {
    const Placed placed(painter, foot, scale);
    const Sketch sketch(painter, {}, 1.5);
    sketch.box({-95, -90, 190, 90}, stone.darker(140), 0);
    sketch.box({-16, -56, 32, 50}, 0x6E4526, 2);
    for (const double x : {-84.0, -44.0, 30.0, 70.0})
        sketch.box({x, -88, 14, 82}, stone, 2);
    sketch.polygon({{-106, -90}, {0, -130}, {106, -90}}, stone);
    sketch.disc({0, -105}, 9, Qt::white);
    sketch.box({-104, -8, 208, 7}, stone, 0);
    sketch.box({-112, -1, 224, 7}, stone, 0);
}

void drawTrees(QPainter& painter, const QColor& leaves, const QColor& other) {
    int kind = 0;
    for (const double x : {30.0, 95.0, 330.0, 640.0, 865.0, 930.0})
        drawTree(painter, {x, kHorizon + 22}, 1.15, kind++ % 2 == 0 ? leaves : other, 0x5E3A1A);
}

void drawSpecks(QPainter& painter, const QRectF& area, int count, const QColor& colour) {
    for (const QPointF at : scatterIn(area, count, count))
        fillCircle(painter, at, 2.2, colour);
}

} // namespace

void drawCap(QPainter& painter, QPointF at, double scale, double degrees) {
    const Placed placed(painter, at, scale, degrees);
    const Sketch sketch(painter);
    sketch.box({-24, 0, 48, 20}, 0x2B2E36, 6);
    sketch.polygon({{-46, 0}, {0, -17}, {46, 0}, {0, 14}}, 0x39425C);
    sketch.line({{0, -2}, {34, 5}, {36, 24}}, kGold, 3.5);
}

void drawFirstYear(QPainter& painter) {
    drawLand(painter, {0x7FB8E6, 0xFCE6C0, 0x9AA6B8, 0x8FAE52});
    drawCloud(painter, {150, 70}, 1, Qt::white);
    drawBlock(painter, 130, {170, 75}, 0xF0E6D0, 0x8CC8EC);
    drawBlock(painter, 370, {235, 130}, 0xE6E8EC, 0x5C9AD0);
    drawBlock(painter, 680, {150, 60}, 0xF2C270, 0x8CC8EC);
    drawTrees(painter, 0xD9892B, 0xC8553C);
    drawSpecks(painter, {0, 260, 960, 280}, 70, 0xE0952F);
    drawEnemy(painter, book::kKind, {250, 120}, 0.6, -12);
    drawEnemy(painter, paper::kKind, {700, 125}, 0.55, 14);
}

void drawSecondYear(QPainter& painter) {
    drawLand(painter, {0x101838, 0x3A4A86, 0x2C3764, 0xB8C8E8});
    drawSun(painter, {150, 95}, 20, 0xFFF6D0);
    drawPortico(painter, {250, kHorizon}, 0.85, 0x9AA3C2);
    for (const double left : {470.0, 670.0})
        drawBlock(painter, left, {125, 150}, 0x5A5680, 0xFFD97A);
    drawTrees(painter, 0xDDE8FA, 0xC2D2F0);
    drawSpecks(painter, kScene, 130, Qt::white);
    drawEnemy(painter, alarm::kKind, {632, 150}, 0.55, 8);
}

void drawThirdYear(QPainter& painter) {
    drawLand(painter, {0x4FA3E8, 0xD8F0FF, 0x7FB08C, 0x6FBF5A});
    drawCloud(painter, {830, 80}, 1.1, Qt::white);
    drawBlock(painter, 140, {125, 100}, 0xD9A88A, 0xE4F5FF);
    drawBlock(painter, 365, {103, 160}, 0x4F7FB0, 0xBFE3FF);
    drawBlock(painter, 485, {103, 130}, 0x3F9E9A, 0xD8FFF4);
    drawBlock(painter, 690, {147, 85}, 0x56607A, 0x6CFF8A);
    drawTrees(painter, 0xFFC2DA, 0x7BCB5A);
    drawSpecks(painter, {0, 260, 960, 280}, 80, Qt::white);
    for (const QPointF at : {QPointF(215, 100), QPointF(275, 85), QPointF(325, 112)})
        drawEnemy(painter, page::kKind, at, 0.36, at.x());
    drawEnemy(painter, virus::kKind, {760, 125}, 0.55);
}

void drawFourthYear(QPainter& painter) {
    drawLand(painter, {0x6A4FA8, 0xFFB870, 0xA06A88, 0x7FA048});
    drawSun(painter, {790, 125}, 24, 0xFFE9A3);
    drawBlock(painter, 135, {147, 70}, 0xB9854A, 0xFFE9A3);
    drawBlock(painter, 690, {147, 60}, 0x8FA39A, 0xFFE9A3);
    drawPortico(painter, {480, kHorizon}, 1.15, 0xF4E6CC);
    drawTrees(painter, 0x3C8A3F, 0x58A047);
    drawSpecks(painter, {0, 260, 960, 280}, 60, 0xFFD93B);
    drawCap(painter, {250, 110}, 0.5, -20);
    drawCap(painter, {665, 115}, 0.45, 25);
}

void drawGraduationLawn(QPainter& painter) {
    drawLand(painter, {0x4FA3E8, 0xFFE9C0, 0x9AB0C8, 0x6FBF5A});
    drawPortico(painter, {480, kHorizon + 10}, 1.3, 0xF4E6CC);
    drawTrees(painter, 0x3C9A3F, 0x58B857);
}

} // namespace petka::adventures
