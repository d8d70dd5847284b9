#pragma once

#include "common/game/cards/result_card.h"
#include "common/paint/canvas.h"
#include "common/round/match.h"

namespace petka {

/// Shows the score of a Match between two named sides: in play, between its games, and on the result card.
class MatchBoard {
    Q_DECLARE_TR_FUNCTIONS(Round)

public:
    /// `form` is null in a demonstration, whose sides are Player 1 and Player 2.
    MatchBoard(const Match& match, const GameForm* form, PerSeat<QRgb> colours)
        : match_(match), form_(form), colours_(colours) {}

    /// Paints each side's name, won games and points in `row`, and between them the clock, if one is given.
    void paintScore(Canvas& canvas, const QRectF& row, std::optional<int> stepsLeft) const;
    /// Paints who has taken the game that has just ended. The words are `size` units high.
    void paintBreak(Canvas& canvas, QPointF centre, double size) const;
    Summary summary() const;

private:
    QString nameOf(Seat seat) const;

    const Match& match_;
    const GameForm* form_;
    PerSeat<QRgb> colours_;
};

} // namespace petka
