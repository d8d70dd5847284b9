#pragma once

#include "games/hive/model/cell.h"

#include <QPolygonF>

namespace petka::hive {

/// A hexagon standing on a corner; `radius` is from the centre to a corner.
QPolygonF hexagon(QPointF centre, double radius);

/// Where the cells of a comb lie when it is fitted into the middle of an area.
class CombGeometry {
public:
    CombGeometry(const CellSet& comb, const QRectF& area, double largestRadius);

    double radius() const { return radius_; }
    QPointF centreOf(Cell cell) const;
    /// The cell of the comb whose hexagon holds the point.
    std::optional<Cell> cellAt(QPointF point) const;

private:
    CellSet comb_;
    double radius_ = 1;
    QPointF origin_;
};

/// The way that one of the controls "left", "right", "up" and "down" points; nothing for any other.
std::optional<QPoint> arrowOf(const QString& control);

/// The cell that an arrow leads to, over any holes; `from` itself at the edge. Going up or down keeps as near
/// as it can to `wantedX` half cells, so that the cursor does not drift sideways.
Cell cellToward(const CellSet& comb, Cell from, QPoint arrow, int wantedX);

} // namespace petka::hive
