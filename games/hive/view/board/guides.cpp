#include "games/hive/view/board/guides.h"

#include "common/paint/drawing.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/palette.h"

namespace petka::hive {
namespace {

constexpr QColor kReasonBlue(0x12, 0x4F, 0xD6);

/// Each line stops short of the centres of its end cells, so that it does not cover a bee or an arrow.
void drawRuns(QPainter& painter, const CombGeometry& geometry, const std::vector<Run>& runs,
              const QColor& colour) {
    const double radius = geometry.radius();
    QPainterPath lines;
    for (const Run& run : runs) {
        const QPointF gap = polar(0.66 * radius, 60 * run.direction);
        lines.moveTo(geometry.centreOf(run.from) + gap);
        lines.lineTo(geometry.centreOf(run.to) - gap);
    }
    painter.strokePath(lines, roundPen(Qt::white, 0.24 * radius));
    painter.strokePath(lines, roundPen(colour, 0.13 * radius));
}

void drawRingAround(QPainter& painter, const CombGeometry& geometry, Cell cell, const QColor& colour) {
    const double radius = geometry.radius();
    fillRing(painter, geometry.centreOf(cell), 0.72 * radius, 1.02 * radius, Qt::white);
    fillRing(painter, geometry.centreOf(cell), 0.78 * radius, 0.96 * radius, colour);
}

} // namespace

void paintCursor(Canvas& canvas, const CombGeometry& geometry, Cell cell, const QPen& pen) {
    const QPolygonF outline = hexagon(geometry.centreOf(cell), 0.95 * geometry.radius());
    canvas.draw(squareAround(geometry.centreOf(cell), geometry.radius() + pen.widthF()),
                [outline, pen](QPainter& painter) {
                    painter.setPen(pen);
                    painter.drawPolygon(outline);
                });
}

void drawOwnHoney(QPainter& painter, const CombGeometry& geometry, const Board& board, Drop drop) {
    CellSet others = board.level().comb.cells();
    others.remove(drop.cell);
    const std::vector<Run> runs = board.runs(drop);
    for (const Run& run : runs)
        others = others - run.cells();
    QPainterPath dimmed;
    for (const Cell cell : others& board.honey())
        dimmed.addPolygon(hexagon(geometry.centreOf(cell), 0.89 * geometry.radius()));
    painter.fillPath(dimmed, QColor(255, 252, 235, 140));
    drawRuns(painter, geometry, runs, kBrown);
}

void drawWaysToLarvae(QPainter& painter, const CombGeometry& geometry, const Board& board, Drop drop) {
    const std::vector<Run> runs = board.runs(drop);
    for (const Cell larva : board.level().comb.all(CellKind::Larva))
        drawRuns(painter, geometry, routeTo(runs, larva), kWarning);
}

void drawReason(QPainter& painter, const CombGeometry& geometry, const Hint& hint) {
    const double radius = geometry.radius();
    if (hint.makesDrop())
        drawRuns(painter, geometry, routeTo(hint.board.runs(hint.board.drops().back()), hint.cell),
                 kReasonBlue);
    drawRingAround(painter, geometry, hint.cell, kReasonBlue);
    // An empty ring would read as the cell for the bee, so the ring holds a drop of honey.
    if (!hint.makesDrop()) {
        const Placed placed(painter, geometry.centreOf(hint.cell));
        drawPreview(painter, 0.8 * radius);
    }
    for (const Cell cell : hint.ruledOut) {
        // The bar makes the dot a no-entry sign. A plain dot in the ring would read as a target.
        const Placed placed(painter, geometry.centreOf(cell), radius);
        fillCircle(painter, {}, 0.38, Qt::white);
        fillCircle(painter, {}, 0.32, kWarning);
        fillRounded(painter, {-0.22, -0.06, 0.44, 0.12}, 0.03, Qt::white);
    }
}

} // namespace petka::hive
