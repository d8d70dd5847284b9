#pragma once

#include "games/hive/view/board/board_painter.h"

namespace petka::hive {

/// Plays a list of moves with the pointer, slowly enough for a child to follow. Each move is a journey of the
/// pointer, a wait, a click and a rest.
class ComputerHand {
public:
    struct Move {
        enum class Kind { Take, Drop, SendBack };

        Kind kind = Kind::Take;
        Drop drop;
    };

    /// Returns the moves that take each bee from the tray and drop it.
    static std::vector<Move> movesFor(const std::vector<Drop>& drops);

    ComputerHand(Board board, const CombGeometry& geometry, std::vector<Move> moves);

    /// Plays on for `seconds`, but for no more than one click. Returns the kind of that click, if any.
    std::optional<Move::Kind> advance(double seconds);
    bool finished() const { return next_ == moves_.size(); }

    const Board& board() const { return board_; }
    const Hand& hand() const { return hand_; }

private:
    void click(const Move& move);

    Board board_;
    CombGeometry geometry_;
    std::vector<Move> moves_;
    std::size_t next_ = 0;
    QPointF from_ = BoardPainter::kCombArea.center(); ///< Where the pointer's journey began.
    double seconds_ = 0;                              ///< The time since the last click.
    Hand hand_{.pointer = from_};
};

} // namespace petka::hive
