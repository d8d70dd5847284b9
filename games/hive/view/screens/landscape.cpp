#include "games/hive/view/screens/landscape.h"

#include "common/paint/symbols.h"
#include "games/hive/view/board/art.h"

namespace petka::hive {

void drawSky(QPainter& painter, QRgb top, QRgb horizon) {
    useSceneUnits(painter);
    painter.fillRect(kScene, verticalGradient({0, 0, 960, 190}, QColor(top), QColor(horizon)));
}

void drawLand(QPainter& painter, QRgb distant, QRgb top, QRgb bottom, double phase) {
    drawHills(painter, kScene, 425, phase, QColor(distant));
    drawHills(painter, kScene, 398, phase + 2.4, verticalGradient(kLand, QColor(top), QColor(bottom)));
}

double sizeAt(QPointF position) {
    return 0.5 + position.y() / 700;
}

void drawFlyingBee(QPainter& painter, QPointF at, double size, double degrees) {
    const Placed placed(painter, at, 1, degrees);
    drawInsect(painter, size);
}

void drawFlower(QPainter& painter, QPointF at, double radius, int petals, const QColor& colour,
                const QColor& heart) {
    painter.setPen(roundPen(QColor(0x3C7F2E), radius / 4));
    painter.drawLine(at, at + QPointF(0, 2.2 * radius));
    for (int petal = 0; petal < petals; ++petal)
        fillCircle(painter, at + polar(0.68 * radius, 360.0 * petal / petals - 90), 2.3 * radius / petals,
                   colour);
    fillCircle(painter, at, petals > 6 ? 0.55 * radius : 0.34 * radius, heart);
}

void drawBoxHive(QPainter& painter, QPointF foot, double scale, const QColor& colour) {
    const Placed placed(painter, foot, scale);
    for (const double x : {-18, 13})
        fillRounded(painter, {x, -9, 5, 9}, 1, kBark);
    fillRounded(painter, {-22, -46, 44, 39}, 2, colour);
    painter.fillRect(QRectF(-22, -28, 44, 2), colour.darker(135));
    fillRounded(painter, {-8, -15, 16, 4}, 2, kBrown);
    painter.fillPath(polygonPath({{-28, -44}, {0, -59}, {28, -44}}), colour.darker(170));
}

void drawJar(QPainter& painter, QPointF foot, double scale) {
    const Placed placed(painter, foot, scale);
    const QRectF glass(-50, -112, 100, 112);
    fillRounded(painter, glass.adjusted(-3, -3, 3, 3), 27, QColor(0xB85F00));
    fillRounded(painter, glass, 24, verticalGradient(glass, QColor(0xFFC53D), QColor(0xE88400)));
    fillRounded(painter, {-40, -92, 8, 56}, 4, QColor(0xFFF0B8));
    fillRounded(painter, {-44, -132, 88, 24}, 7, QColor(0xD62839));
    for (const double x : {-30, -10, 10, 30})
        fillCircle(painter, {x, -120}, 3.5, Qt::white);
    fillCircle(painter, {4, -54}, 31, kPaper);
    drawStamp(painter, 5, {4, -54}, 27);
}

} // namespace petka::hive
