#pragma once

#include "games/tetris/model/well.h"

#include <QRectF>

namespace petka::tetris {

/// Lets the mouse place pieces, by turning it into presses of the keys. While the mouse has hold, the falling
/// piece follows the pointer's column, and a click drops it. Moving the pointer in the well takes hold. Once
/// a key has steered, or if two people share the computer, it takes a click: the mouse may only be picking
/// pieces.
class MouseSteering {
public:
    bool holds() const { return grip_ == Grip::Holding; }
    void beginRound(bool forTwo);
    /// Call once a step. `area` is where `well` is in the playfield.
    void complete(SeatInput& input, const Well& well, const QRectF& area);

private:
    enum class Grip { Free, NeedsClick, Holding };

    void letGo(Grip grip);

    Grip grip_ = Grip::Free;
    std::optional<double> column_; ///< Where the pointer last was in the well, in cells from its left wall.
    bool dropIsDue_ = false;       ///< A click waits for the piece to reach `column_`.
};

} // namespace petka::tetris
