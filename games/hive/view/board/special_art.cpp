#include "games/hive/view/board/special_art.h"

#include "common/paint/sketch.h"
#include "games/hive/view/board/comb_geometry.h"
#include "games/hive/view/board/palette.h"

namespace petka::hive {
namespace {

constexpr QColor kGraphite(0x55, 0x58, 0x66);

// A cap is drawn as a grille of wax, so that honey shows through it.
void drawCap(QPainter& painter) {
    const QPolygonF rim = hexagon({}, 68);
    for (const auto& [colour, width] : {std::pair{QColor(0x5E4A2E), 15.0}, {QColor(0xF4EBD3), 8.0}}) {
        painter.setPen(roundPen(colour, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(rim);
        for (const double side : {-1, 1}) {
            for (const double shift : {-21, 21}) {
                const QPointF across = polar(shift, 45 * side + 90);
                painter.drawLine(across - polar(56, 45 * side), across + polar(56, 45 * side));
            }
        }
    }
}

void drawChute(QPainter& painter, int arrow) {
    fillCircle(painter, {}, 54, QColor(0x2E1A5C));
    fillCircle(painter, {}, 48, QColor(0x6B46C1));
    painter.rotate(60 * arrow);
    Sketch(painter, 0x2E1A5C, 6)
        .polygon({{-36, -13}, {12, -13}, {12, -36}, {70, 0}, {12, 36}, {12, 13}, {-36, 13}}, Qt::white);
}

void drawLarva(QPainter& painter, bool wet) {
    const QColor ink(0x3A2208);
    drawPolygon(painter, hexagon({}, 80), wet ? kWarning : QColor(0x2F6F8F));
    painter.setPen(roundPen(ink, 4));
    for (int ring = 0; ring < 5; ++ring)
        drawOval(painter, polar(34, 44 * ring + 4), 13 + 2.6 * ring, 13 + 2.6 * ring, 0xFFF8E6);
    const Placed head(painter, {-2, -24});
    drawOval(painter, {}, 32, 29, 0xFFF8E6);
    for (const double side : {-1, 1}) {
        fillCircle(painter, {20 * side, 7}, 5.5, QColor(0xFFB3A0));
        const Path asleep = Path({6 * side, -4}).arc({12 * side, 3}, {18 * side, -4});
        const Path shut = Path({18 * side, -11}).line({7 * side, -5}).line({18 * side, 0});
        painter.strokePath(wet ? shut : asleep, roundPen(ink, 4));
    }
    if (wet)
        drawOval(painter, {0, 14}, 7, 8, ink);
    else
        painter.strokePath(Path({-5, 11}).arc({0, 16}, {5, 11}), roundPen(ink, 3.5));
}

void drawBlossom(QPainter& painter) {
    painter.setPen(roundPen(QColor(0x8A1450), 5));
    for (int petal = 0; petal < kDirections; ++petal) {
        const Placed turned(painter, {}, 1, 60 * petal);
        drawShape(painter,
                  Path({10, 0}).curve({26, -30}, {58, -24}, {76, 0}).curve({58, 24}, {26, 30}, {10, 0}),
                  0xF768A8);
    }
    drawOval(painter, {}, 21, 21, 0xFFF3B0);
}

} // namespace

void drawSpecial(QPainter& painter, CellType type, double radius, bool wet) {
    const Placed placed(painter, {}, radius / 100);
    painter.setPen(Qt::NoPen);
    switch (type.kind) {
    case CellKind::Capped: drawCap(painter); break;
    case CellKind::Chute: drawChute(painter, type.arrow); break;
    case CellKind::Larva: drawLarva(painter, wet); break;
    case CellKind::Flower: drawBlossom(painter); break;
    case CellKind::Plain:
    case CellKind::Hole: break;
    }
}

void drawPencilCross(QPainter& painter, double radius) {
    const Placed placed(painter, {}, radius / 100);
    painter.strokePath(Path({-28, -30}).arc({2, -4}, {30, 28}).jump({29, -29}).arc({-4, -2}, {-28, 30}),
                       roundPen(kGraphite, 9));
}

void drawPencilRing(QPainter& painter, double radius) {
    const Placed placed(painter, {}, radius / 100);
    painter.strokePath(
        Path({12, -36}).curve({-48, -42}, {-48, 38}, {0, 36}).curve({46, 34}, {46, -30}, {-6, -29}),
        roundPen(kGraphite, 9));
}

} // namespace petka::hive
