#include "games/hive/view/board/comb_geometry.h"

#include "common/paint/drawing.h"

#include <numbers>

namespace petka::hive {

QPolygonF hexagon(QPointF centre, double radius) {
    QPolygonF corners;
    for (int corner = 0; corner < kDirections; ++corner)
        corners << centre + polar(radius, 60 * corner + 30);
    return corners;
}

CombGeometry::CombGeometry(const CellSet& comb, const QRectF& area, double largestRadius) : comb_(comb) {
    const QRectF unit = bounds();
    radius_ = std::min({largestRadius, area.width() / unit.width(), area.height() / unit.height()});
    origin_ = area.center() - unit.center() * radius_;
}

QRectF CombGeometry::bounds() const {
    QRectF all;
    for (const Cell cell : comb_)
        all |= hexagon(centreOf(cell), 1.1 * radius_).boundingRect();
    return all;
}

QPointF CombGeometry::centreOf(Cell cell) const {
    return origin_ + QPointF(cell.x() * std::numbers::sqrt3 / 2, cell.row * 1.5) * radius_;
}

std::optional<Cell> CombGeometry::cellAt(QPointF point) const {
    for (const Cell cell : comb_)
        if (hexagon(centreOf(cell), radius_).containsPoint(point, Qt::OddEvenFill))
            return cell;
    return {};
}

std::optional<QPoint> arrowOf(const QString& control) {
    static const QHash<QString, QPoint> arrows{
        {"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}};
    return arrows.contains(control) ? std::optional(arrows[control]) : std::nullopt;
}

Cell cellToward(const CellSet& comb, Cell from, QPoint arrow, int wantedX) {
    Cell best = from;
    std::pair nearest{kSide, 0};
    for (const Cell cell : comb) {
        const int rows = (cell.row - from.row) * arrow.y();
        const bool ahead =
            arrow.y() != 0 ? rows > 0 : cell.row == from.row && (cell.x() - from.x()) * arrow.x() > 0;
        const std::pair gap{rows, std::abs(cell.x() - (arrow.y() != 0 ? wantedX : from.x()))};
        if (ahead && gap < nearest) {
            nearest = gap;
            best = cell;
        }
    }
    return best;
}

} // namespace petka::hive
