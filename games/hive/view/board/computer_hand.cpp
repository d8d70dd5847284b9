#include "games/hive/view/board/computer_hand.h"

#include <QEasingCurve>

namespace petka::hive {
namespace {

constexpr double kRestSeconds = 0.4;
constexpr double kJourneySeconds = 0.8;
constexpr double kTakingWaitSeconds = 0.1;
/// The wait over a cell is long enough to see what the bee is going to fill.
constexpr double kCellWaitSeconds = 0.7;

} // namespace

std::vector<ComputerHand::Move> ComputerHand::movesFor(const std::vector<Drop>& drops) {
    std::vector<Move> moves;
    for (const Drop drop : drops)
        moves.insert(moves.end(), {{Move::Kind::Take, drop}, {Move::Kind::Drop, drop}});
    return moves;
}

ComputerHand::ComputerHand(Board board, const CombGeometry& geometry, std::vector<Move> moves)
    : board_(std::move(board)), geometry_(geometry), moves_(std::move(moves)) {}

std::optional<ComputerHand::Move::Kind> ComputerHand::advance(double seconds) {
    if (finished())
        return {};
    const Move move = moves_[next_];
    const bool takes = move.kind == Move::Kind::Take;
    const QPointF to = takes ? BoardPainter::trayPosition(move.drop.bee) : geometry_.centreOf(move.drop.cell);
    seconds_ += seconds;
    const double travelled = (seconds_ - kRestSeconds) / kJourneySeconds;
    hand_.pointer =
        QLineF(from_, to).pointAt(QEasingCurve(QEasingCurve::InOutSine).valueForProgress(travelled));
    hand_.cell = travelled >= 1 && !takes ? std::optional(move.drop.cell) : std::nullopt;
    if (seconds_ < kRestSeconds + kJourneySeconds + (takes ? kTakingWaitSeconds : kCellWaitSeconds))
        return {};
    click(move);
    from_ = to;
    seconds_ = 0;
    ++next_;
    return move.kind;
}

void ComputerHand::click(const Move& move) {
    hand_.bee = move.kind == Move::Kind::Take ? std::optional(move.drop.bee) : std::nullopt;
    if (move.kind == Move::Kind::Drop)
        board_ = board_.dropped(move.drop).value_or(board_);
    else if (move.kind == Move::Kind::SendBack)
        board_ = board_.lifted(move.drop.bee);
}

} // namespace petka::hive
