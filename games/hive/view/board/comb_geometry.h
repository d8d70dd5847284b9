#pragma once

#include "games/hive/model/cell.h"

#include <QPolygonF>

namespace petka::hive {

/// A hexagon standing on a corner; `radius` is from the centre to a corner.
QPolygonF hexagon(QPointF centre, double radius);

class CombGeometry {
public:
    CombGeometry(const CellSet& comb, const QRectF& area, double largestRadius);

    double radius() const { return radius_; }
    /// The smallest rectangle that holds the comb and its walls.
    QRectF bounds() const;
    QPointF centreOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;

private:
    CellSet comb_;
    double radius_ = 1;
    QPointF origin_;
};

/// The direction of the control "left", "right", "up" or "down". Returns nothing for any other control.
std::optional<QPoint> arrowOf(const QString& control);

/// Returns the next cell in the arrow's direction, skipping holes, or `from` if there is none. A move up or
/// down takes the cell of the new row whose `Cell::x()` is nearest to `wantedX`.
Cell cellToward(const CellSet& comb, Cell from, QPoint arrow, int wantedX);

} // namespace petka::hive
