#include "games/hive/view/timed/timed_view.h"

#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"

namespace petka::hive {

namespace {

constexpr double kTorchCells = 2.7;

} // namespace

TimedView::TimedView(const Game& game, Playfield& playfield) : game_(game) {
    playfield.setWorld(BoardPainter::kWorld);
}

// Each comb has another season's colours, so that a new comb is noticed.
BoardPainter TimedView::painterOfComb() const {
    const auto season = static_cast<std::size_t>(game_.comb()) % (kSeasons.size() + 1);
    return BoardPainter(game_.board(), season == 0 ? Palette() : kSeasons[season - 1]);
}

Impact TimedView::show(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Dropped:
    case Event::Kind::Lifted: painter_.flowTo(game_.board(), hand_); break;
    case Event::Kind::Refused:
    case Event::Kind::Failed: painter_.refuse(event.cell); return {.shake = 0.4, .direction = {1, 0}};
    case Event::Kind::Done:
        if (game_.plan().task != Task::Cover || game_.starsOfComb() == kMostStars)
            painter_.celebrate();
        return {.excitement = 0.5};
    case Event::Kind::NextComb:
        painter_ = painterOfComb();
        hasNewComb_ = true;
        break;
    case Event::Kind::Taken: break;
    }
    return {};
}

void TimedView::advance(double seconds, Playfield& playfield) {
    hand_ = hand();
    painter_.stir();
    painter_.advance(seconds);
    if (std::exchange(hasNewComb_, false))
        playfield.forgetArt();
    playfield.refreshAll();
}

Hand TimedView::hand() const {
    const bool onComb = game_.board().level().comb.cells().has(game_.cursor());
    return {game_.held(), onComb ? std::optional(game_.cursor()) : std::nullopt, pointer_,
            game_.plan().allowsLifting() && !game_.resting()};
}

void TimedView::paint(Canvas& canvas) const {
    const CombGeometry& geometry = painter_.geometry();
    const bool onComb = hand().cell.has_value();
    painter_.paint(canvas, hand());
    paintRings(canvas);
    if (game_.plan().conditions.has(Twist::Dark) && !game_.resting())
        paintNight(
            canvas,
            pointer_.value_or(onComb ? geometry.centreOf(game_.cursor()) : BoardPainter::kCombArea.center()),
            kTorchCells * 1.3 * geometry.radius());
    if (game_.plan().task == Task::Cover)
        paintHarvest(canvas);
    if (const int combs = game_.plan().combs; combs > 1 && combs < Plan::kMostCombs)
        paintWords(canvas, {BoardPainter::kWorld.right() - 110, BoardPainter::kWorld.bottom() - 50, 100, 44},
                   QString("%1 / %2").arg(game_.comb() + 1).arg(combs), 24, kBrown, Qt::AlignRight);
}

// A ring that the honey has reached turns into a star.
void TimedView::paintRings(Canvas& canvas) const {
    const double radius = painter_.geometry().radius();
    for (const Cell cell : game_.problem().rings) {
        const bool reached = game_.board().honey().has(cell);
        canvas.sprite({"ring", reached}, painter_.geometry().centreOf(cell), radius, [&](QPainter& painter) {
            if (reached) {
                Sketch(painter, kBrown, 2).shape(starPath({}, 0.6 * radius, 0.28 * radius, 5), Qt::white);
                return;
            }
            fillRing(painter, {}, 0.36 * radius, 0.62 * radius, Qt::white);
            fillRing(painter, {}, 0.41 * radius, 0.57 * radius, kWarning);
        });
    }
}

// The bee in hand counts as if it had landed, so that cells can be compared by hovering.
void TimedView::paintHarvest(Canvas& canvas) const {
    const Board& board = game_.board();
    const Board shown = game_.held() ? board.dropped({*game_.held(), game_.cursor()}).value_or(board) : board;
    const double y = BoardPainter::trayPosition(0).y();
    paintWords(canvas, {200, y - 28, 150, 56},
               QString("%1 / %2").arg(shown.honey().size()).arg(game_.problem().mostCells), 36, kBrown,
               Qt::AlignRight);
    for (int star = 0; star < kMostStars; ++star) {
        const bool earned = game_.resting() && star < game_.starsOfComb();
        canvas.sprite({"star", earned}, {395.0 + 46 * star, y}, 25, [earned](QPainter& painter) {
            Sketch(painter, withAlpha(kBrown, earned ? 1 : 0.4), 2)
                .shape(starPath({}, 21, 10, 5), earned ? kOrange : QColor(Qt::white));
        });
    }
}

Summary TimedView::summary(const Result& result) const {
    return {PHRASE("Stages", "Not this time"), pointsAndTime(result.status)};
}

// The model's pointer glides between rows, which the comb shifts sideways in turn.
QPointF TimedView::positionOf(Vec pointer) const {
    const QPointF at = toPoint(pointer) - QPointF(0.5, 0.5);
    const auto inRow = [&](int row) {
        const QPointF first =
            row < 0 ? BoardPainter::trayPosition(0) : painter_.geometry().centreOf({row, 0});
        const QPointF second =
            row < 0 ? BoardPainter::trayPosition(1) : painter_.geometry().centreOf({row, 1});
        return QLineF(first, second).pointAt(at.x());
    };
    const int above = qFloor(at.y());
    return QLineF(inRow(above), inRow(above + 1)).pointAt(at.y() - above);
}

std::optional<Cell> TimedView::cellAt(QPointF point) const {
    const std::optional<int> bee = BoardPainter::trayIndexAt(point, game_.board().level());
    return bee ? Cell{kTrayRow, *bee} : painter_.geometry().cellAt(point);
}

} // namespace petka::hive
