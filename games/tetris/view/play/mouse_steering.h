#pragma once

#include "games/tetris/model/well.h"

#include <QRectF>

namespace petka::tetris {

/// Lets the mouse place pieces, by turning it into presses of the keys. A click in the well takes hold: from
/// then on the falling piece follows the pointer's column, and a click drops it. A key lets go again, so that
/// a mouse which only picks pieces never moves one.
class MouseSteering {
public:
    bool holds() const { return holds_; }
    /// Call once a step. `area` is where `well` is in the playfield.
    void complete(SeatInput& input, const Well& well, const QRectF& area);

private:
    bool holds_ = false;
    std::optional<double> column_; ///< Where the pointer last was in the well, in cells from its left wall.
    bool dropIsDue_ = false;       ///< A click waits for the piece to reach `column_`.
};

} // namespace petka::tetris
