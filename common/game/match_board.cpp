#include "common/game/match_board.h"

#include "common/core/maths/steps.h"
#include "common/game/second_player.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"

namespace petka {

QString MatchBoard::nameOf(Seat seat) const {
    return form_ != nullptr ? fittedName(contestantName(*form_, seat))
                            : PHRASE("Players", "Player %1")().arg(static_cast<int>(seat) + 1);
}

// Player 2's half is the mirror image of Player 1's. Lengths are in heights of the row.
void MatchBoard::paintScore(Canvas& canvas, const QRectF& row, std::optional<int> stepsLeft) const {
    const double unit = row.height();
    for (const Seat seat : kSeats) {
        const double side = seat == Seat::First ? -1 : 1;
        const auto span = [&](double from, double to) {
            return QRectF(QPointF(row.center().x() + side * from * unit, row.top()),
                          QPointF(row.center().x() + side * to * unit, row.bottom()))
                .normalized();
        };
        const int inward = seat == Seat::First ? Qt::AlignRight : Qt::AlignLeft;
        paintWords(canvas, span(1.7, 4.2), QString::number(match_.points(seat)), 0.72 * unit, colours_[seat],
                   inward);
        paintWords(canvas, span(6.2, row.width() / 2 / unit), nameOf(seat), 0.58 * unit, Qt::white, inward);
        for (int win = 0; match_.games() > 1 && win < match_.winsNeeded(); ++win)
            canvas.sprite(
                {"match win", win < match_.wins(seat)}, span(4.3 + 0.85 * win, 5.1 + 0.85 * win).center(),
                0.45 * unit, [unit, won = win < match_.wins(seat)](QPainter& painter) {
                    if (won)
                        painter.fillPath(starPath({}, 0.42 * unit, 0.19 * unit, 5), QColor(0xFFD93B));
                    else
                        fillRing(painter, {}, 0.13 * unit, 0.2 * unit, QColor(0x9AA5B8));
                });
    }
    paintWords(canvas, {row.center().x() - 1.3 * unit, row.top(), 2.6 * unit, unit},
               stepsLeft ? minutesAndSeconds(secondsOnClock(*stepsLeft)) : ":", 0.6 * unit, Qt::white,
               Qt::AlignHCenter);
}

void MatchBoard::paintBreak(Canvas& canvas, QPointF centre, double size) const {
    const std::optional<Seat> leader = match_.leader();
    paintBanner(canvas, centre,
                leader ? tr("%1 takes the game!").arg(isolated(nameOf(*leader))) : tr("A draw!"), size, 1);
    paintBanner(canvas, centre + QPointF(0, 1.7 * size),
                QString("%1 : %2").arg(match_.wins(Seat::First)).arg(match_.wins(Seat::Second)), 1.5 * size,
                1);
}

Summary MatchBoard::summary() const {
    const std::optional<Seat> winner = match_.winner();
    const auto versus = [](int first, int second) {
        return verbatim(QString("%1 : %2").arg(first).arg(second));
    };
    Summary summary{
        [name = winner ? nameOf(*winner) : QString()] {
            return name.isEmpty() ? tr("A draw!") : tr("%1 wins!").arg(isolated(name));
        },
        {{PHRASE("Round", "Points"), versus(match_.total(Seat::First), match_.total(Seat::Second))}}};
    if (match_.games() > 1)
        summary.figures.insert(
            summary.figures.begin(),
            {PHRASE("Round", "Games won"), versus(match_.wins(Seat::First), match_.wins(Seat::Second))});
    return summary;
}

} // namespace petka
