#include "games/tetris/view/play/mouse_steering.h"

#include "common/paint/viewport.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {
namespace {

/// The piece moves one column in this many steps, which is quick, yet lets each move be seen and heard.
constexpr int kStepsPerColumn = 4;

/// Returns -1 or 1 if a move to that side brings the piece's middle nearer to `column`, and otherwise 0.
int sideToward(const Tetramino& piece, double column) {
    const auto [left, right] = std::ranges::minmax(piece.squares(), {}, &Square::x);
    const double way = column - (left.x + right.x + 1) / 2.0;
    return static_cast<int>(way > 0.5) - static_cast<int>(way < -0.5);
}

} // namespace

void MouseSteering::beginRound(bool forTwo) {
    letGo(forTwo || grip_ == Grip::NeedsClick ? Grip::NeedsClick : Grip::Free);
}

void MouseSteering::letGo(Grip grip) {
    *this = {};
    grip_ = grip;
}

void MouseSteering::complete(SeatInput& input, const Well& well, const QRectF& area) {
    const QRectF reach = area.adjusted(-0.9 * kCell, -kCell, 0.9 * kCell, kCell);
    if (input.pressed.has(Button::Left) || input.pressed.has(Button::Right) ||
        input.pressed.has(Button::Action))
        letGo(Grip::NeedsClick);
    if (input.pointerLost)
        column_.reset();
    if (!input.path.empty() && reach.contains(toPoint(input.path.back())))
        column_ = (input.path.back().x.real() - area.left()) / kCell;
    if (grip_ == Grip::Free && column_)
        grip_ = Grip::Holding;
    if (input.click && reach.contains(toPoint(*input.click)))
        dropIsDue_ = std::exchange(grip_, Grip::Holding) == Grip::Holding;
    if (!holds())
        return;
    const int side = column_ ? sideToward(well.piece(), *column_) : 0;
    if (side == 0 || !well.field().moved(well.piece(), {side, 0})) {
        if (std::exchange(dropIsDue_, false))
            input.tap(Button::Action);
    } else if (well.pieceSteps() % kStepsPerColumn == 0) {
        input.tap(side < 0 ? Button::Left : Button::Right);
    }
}

} // namespace petka::tetris
