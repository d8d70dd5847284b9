#include "games/bubbles/view/modes/contest_view.h"

#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/traveller_painter.h"

namespace petka::bubbles {

ContestView::ContestView(const Contest& contest, const QPen& line, const FormParts* parts)
    : CourtView(contest.court(), line, parts), contest_(contest),
      board_(contest.match(), parts != nullptr ? &parts->form : nullptr, kSeatColours) {}

std::vector<Fixed> ContestView::stands() const {
    std::vector<Fixed> all = CourtView::stands();
    all.resize(contest_.isAgainstComputer() ? 1 : 2);
    return all;
}

Impact ContestView::show(const Event& event) {
    if (event.kind == Event::Kind::WaveWon)
        scene().effects().shout({event.seat == Seat::First ? 210.0 : 590.0, 270},
                                tr("All popped! +%1").arg(event.amount), 24, kSeatColours[event.seat]);
    return scene().show(event);
}

void ContestView::paintFigures(Canvas& canvas) const {
    const bool hasOwnClock = !contest_.court().plan().conditions.measure;
    board_.paintScore(canvas, kPlate.adjusted(36, 0, -36, 0),
                      hasOwnClock ? std::optional(contest_.stepsLeft()) : std::nullopt);
    paintOwnBalloon(canvas, {kPlate.left() + 20, kPlateY - 1}, Seat::First);
    paintOwnBalloon(canvas, {kPlate.right() - 20, kPlateY - 1}, Seat::Second);
    if (contest_.inBreak())
        board_.paintBreak(canvas, {kTourAir.centre().x.real(), 170}, 32);
}

} // namespace petka::bubbles
