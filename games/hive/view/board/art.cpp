#include "games/hive/view/board/art.h"

#include "common/paint/sketch.h"
#include "games/hive/model/shape.h"
#include "games/hive/view/board/special_art.h"

namespace petka::hive {
namespace {

constexpr double kOpening = 0.87;
constexpr std::array<QRgb, 3> kAxisColours{0xD62839, 0x1C5FD0, 0x157F3B};

void fillHexagon(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    constexpr double kRounding = 0.08; // As a fraction of a side.
    const QPolygonF corners = hexagon(centre, radius);
    QPainterPath path(QLineF(corners.last(), corners.first()).center());
    for (int corner = 0; corner < kDirections; ++corner) {
        path.lineTo(
            QLineF(corners[corner], corners[(corner + kDirections - 1) % kDirections]).pointAt(kRounding));
        path.quadTo(corners[corner],
                    QLineF(corners[corner], corners[(corner + 1) % kDirections]).pointAt(kRounding));
    }
    painter.fillPath(path, brush);
}

} // namespace

void drawComb(QPainter& painter, const CellSet& comb, const CombGeometry& geometry, const Palette& palette) {
    const double radius = geometry.radius();
    // A hole with walls all round would look like an empty cell, so it is painted dark.
    for (const Cell cell : walledIn(comb))
        fillHexagon(painter, geometry.centreOf(cell), 1.1 * radius, QColor(palette.wax[1]).darker(173));
    for (int layer = 0; layer < kWaxLayers; ++layer) {
        for (const Cell cell : comb) {
            const Placed placed(painter, geometry.centreOf(cell));
            drawWax(painter, radius, layer, palette);
        }
    }
    for (const Cell cell : comb) {
        const Placed placed(painter, geometry.centreOf(cell));
        drawEmptyCell(painter, radius, palette);
    }
}

void drawWax(QPainter& painter, double radius, int layer, const Palette& palette) {
    constexpr std::array<double, kWaxLayers> kDrops{0.2, 0.09, 0, 0};
    constexpr std::array<double, kWaxLayers> kSizes{1.13, 1.12, 1.12, 1.07};
    fillHexagon(painter, {0, kDrops[layer] * radius}, kSizes[layer] * radius, QColor(palette.wax[layer]));
}

void drawSocket(QPainter& painter, QPointF centre, double radius, const Palette& palette) {
    Sketch(painter, palette.socketRim, 2).polygon(hexagon(centre, radius), QColor(palette.socket));
}

void drawEmptyCell(QPainter& painter, double radius, const Palette& palette) {
    const double opening = kOpening * radius;
    fillHexagon(painter, {}, opening, QColor(palette.rim));
    fillHexagon(painter, {0, 0.045 * radius}, 0.94 * opening,
                verticalGradient(squareAround({}, opening), QColor(palette.floor), QColor(0xFFFEF6)));
    // The floor of a real cell is three rhombi.
    painter.setPen(roundPen(QColor(190, 150, 60, 34), 0.03 * radius));
    for (const double degrees : {-90, 30, 150})
        painter.drawLine(QPointF(0, 0.05 * radius),
                         polar(0.68 * radius, degrees) + QPointF(0, 0.05 * radius));
    painter.setPen(Qt::NoPen);
}

void drawLoneCell(QPainter& painter, CellType type, double radius) {
    for (int layer = kWaxLayers - 2; layer < kWaxLayers; ++layer)
        drawWax(painter, 0.9 * radius, layer);
    drawEmptyCell(painter, 0.9 * radius);
    drawSpecial(painter, type, 0.9 * radius);
}

void drawHoney(QPainter& painter, double radius) {
    const double opening = kOpening * radius;
    fillHexagon(painter, {}, 1.02 * opening, QColor(0xB85F00));
    QRadialGradient glow(QPointF(0.1, 0.35) * radius, 1.15 * radius);
    glow.setStops({{0, QColor(0xFFD04A)}, {0.5, QColor(0xFAA00C)}, {1, QColor(0xD46A00)}});
    fillHexagon(painter, {}, 0.95 * opening, glow);
    painter.setPen(roundPen(QColor(255, 232, 140, 150), 0.06 * radius));
    painter.drawArc(squareAround({}, 0.6 * radius), -78 * 16, 56 * 16);
    painter.setPen(roundPen(QColor(255, 250, 220, 190), 0.09 * radius));
    painter.drawArc(squareAround({}, 0.56 * radius), 112 * 16, 42 * 16);
    fillCircle(painter, polar(0.56 * radius, -188), 0.045 * radius, QColor(255, 250, 220, 190));
}

void drawPreview(QPainter& painter, double radius) {
    fillHexagon(painter, {}, 0.95 * kOpening * radius, QColor(0xFFE58F));
    const Placed placed(painter, {}, radius / 100);
    QPainterPath drop({0, -38});
    drop.cubicTo(10, -18, 25, -4, 25, 10);
    drop.cubicTo(25, 42, -25, 42, -25, 10);
    drop.cubicTo(-25, -4, -10, -18, 0, -38);
    painter.fillPath(drop, QColor(0xE58200));
    fillCircle(painter, {-10, 10}, 5, QColor(0xFFF3C4));
}

void drawInsect(QPainter& painter, double radius, Flutter flutter) {
    const Placed placed(painter, {}, radius / 52);
    const QColor ink(0x3A2208);
    const auto onBothSides = [&](const auto& draw) {
        for (int side = 0; side < 2; ++side) {
            draw();
            painter.scale(-1, 1);
        }
    };
    painter.setPen(roundPen(ink, 3.5));
    onBothSides([&] {
        {
            const Placed wing(painter, {18, -6}, 1, flutter.wingsDown ? 42 : 0);
            drawShape(
                painter,
                Path({0, -4}).curve({22, -42}, {44, -12}, {26, 2}).curve({20, 6}, {10, 6}, {0, 4}).closed(),
                0xE6F6FF);
        }
        painter.strokePath(Path({8, -30}).arc({9, -42}, {16, -44}), painter.pen());
        drawOval(painter, {17, -44}, 3, 3, ink);
    });
    drawShape(painter, polygonPath({{-6, 38}, {0, 49}, {6, 38}}), ink);
    drawOval(painter, {0, 4}, 32, 37, 0xFFDB2E);
    painter.fillPath(Path({-31, 12}).arc({0, 24}, {31, 12}).line({28, 22}).arc({0, 33}, {-28, 22}).closed(),
                     ink);
    painter.fillPath(
        Path({-22, 30}).arc({0, 38}, {22, 30}).arc({12, 41}, {0, 41}).arc({-12, 41}, {-22, 30}).closed(),
        ink);
    painter.strokePath(Path({-22, -14}).arc({-17, -26}, {-6, -27}), roundPen(QColor(0xFFF6BE), 4));
    for (const double side : {-1, 1}) {
        fillCircle(painter, {21 * side, 3}, 4.5, QColor(0xFF9A62));
        drawOval(painter, {11 * side, -7}, 5, flutter.eyesShut ? 0.5 : 6.5, ink);
        if (!flutter.eyesShut)
            fillCircle(painter, {11 * side - 1.5, -9.5}, 2, Qt::white);
    }
    painter.strokePath(Path({-6, 4}).arc({0, 10}, {6, 4}), roundPen(ink, 3));
}

void drawBee(QPainter& painter, Bee bee, double radius, Flutter flutter) {
    const Placed placed(painter, {}, radius / 100);
    const QPolygonF arrow{{0, -8}, {58, -8}, {58, -21}, {88, 0}, {58, 21}, {58, 8}, {0, 8}};
    for (int direction = 0; direction < kDirections; ++direction) {
        if (!bee.flies(direction))
            continue;
        const Placed turned(painter, {}, 1, 60 * direction);
        painter.setPen(roundPen(Qt::white, 9));
        painter.drawPolygon(arrow);
        painter.setPen(Qt::NoPen);
        drawPolygon(painter, arrow, QColor(kAxisColours[direction % 3]));
    }
    drawInsect(painter, 52, flutter);
}

void drawBoard(QPainter& painter, const QRectF& area, const Board& board, const Palette& palette) {
    const Comb& comb = board.level().comb;
    const CombGeometry geometry(comb.cells(), area, area.height());
    drawComb(painter, comb.cells(), geometry, palette);
    for (const Cell cell : board.honey()) {
        const Placed placed(painter, geometry.centreOf(cell));
        drawHoney(painter, geometry.radius());
    }
    for (const Cell cell : comb.specials()) {
        const Placed placed(painter, geometry.centreOf(cell));
        drawSpecial(painter, comb.at(cell), geometry.radius(), board.wetLarvae().has(cell));
    }
    for (const Drop drop : board.drops()) {
        const Placed placed(painter, geometry.centreOf(drop.cell));
        drawBee(painter, board.level().bees[drop.bee], geometry.radius());
    }
}

} // namespace petka::hive
