// The view of a stage with one well: its task, its lamp, and a puzzle's offers.
#include "common/game/cards/gesture_row.h"
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/tetris/view/campaign/characters.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/play/wells_view.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kTaskHeight = 146;
constexpr double kLaterOfferHeight = 27.5;
constexpr QColor kDark(0x0D, 0x10, 0x1C);

bool buries(const StageRound& round) {
    return round.plan().task.kind == Task::Kind::Bury;
}

QString taskCaption(Task::Kind task) {
    switch (task) {
    case Task::Kind::Rows: return Words::tr("Rows");
    case Task::Kind::Coins: return Words::tr("Coins");
    case Task::Kind::Figure: return Words::tr("Rubbed out");
    case Task::Kind::Fours: return Words::tr("Four rows at once");
    case Task::Kind::Combos: return Words::tr("Combos");
    case Task::Kind::Last: return Words::tr("Seconds");
    case Task::Kind::Pieces: return Words::tr("Pieces");
    default: return Words::tr("Pieces used");
    }
}

QString pickerWords(const StageRound& round) {
    switch (round.plan().board.picker) {
    case Picker::Nobody: return Words::tr("Chance picks");
    case Picker::Kind: return Words::tr("A friend picks");
    case Picker::Hostile: return Words::tr("A foe picks");
    case Picker::Person: break;
    }
    if (round.board().isPuzzle())
        return Words::tr("Change your piece");
    return buries(round) ? Words::tr("Pick for your rival") : Words::tr("Pick your next piece");
}

QRectF laterOffersIn(const Layout& layout) {
    return layout.panels[1].adjusted(0, kPlacingKeys * kKeyLineHeight + 22, 0, 0);
}

void drawStageFrame(QPainter& painter, const Scene& scene, const StageRound& round) {
    const auto [left, right] = scene.layout.panels;
    const Station& station = scene.layout.stations[0];
    const Picker picker = round.plan().board.picker;
    if (!round.plan().conditions.measure) {
        drawHeading(painter, scene.layout.heading, scene.look.stage->mode.title(),
                    scene.look.stage->mode.detail());
        drawPlate(painter, {left.topLeft(), QSizeF(left.width(), kTaskHeight)});
        drawHead(painter, left, taskCaption(round.plan().task.kind), {});
    }
    if (const auto goals = static_cast<double>(scene.look.stage->extraGoals.size()); goals > 0)
        drawPlate(painter, {left.left(), left.top() + kTaskHeight + 10, left.width(),
                            goals * kExtraGoalsHeight / kExtraGoals + 10});
    drawGrid(painter, station.well, scene.look.grid);
    drawOfferBoxes(painter, station,
                   picker == Picker::Person ? pickingKeys(scene.keys) : std::vector<KeyLine>());
    drawPickerLabel(painter, station, pickerWords(round), kSideColours[picker == Picker::Hostile ? 1 : 0]);
    const std::vector<KeyLine> keys = round.plan().conditions.has(Twist::TiedHands)
                                          ? keysWithoutTurning(scene.keys)
                                          : placingKeys(scene.keys);
    const auto lines = static_cast<int>(keys.size());
    drawPlate(painter,
              {right.topLeft(), QSizeF(right.width(), lines * kKeyLineHeight + (buries(round) ? 30 : 12))});
    if (buries(round))
        drawHead(painter, right, nameOf(round.plan().character), {}, kSideColours[1]);
    else
        drawKeyList(painter, right.adjusted(0, 6, 0, 0), keys);
    if (round.board().isPuzzle()) {
        drawPlate(painter, {laterOffersIn(scene.layout).topLeft(),
                            QSizeF(right.width(), 6 + kLaterOfferHeight * round.plan().task.amount)});
        drawFittedText(painter, {laterOffersIn(scene.layout).topLeft(), QSizeF(right.width(), 26)},
                       Words::tr("Offers to come"), 13, kInk);
    }
}

void paintTask(Canvas& canvas, const QRectF& panel, const StageRound& round) {
    const Plan& plan = round.plan();
    const int done = std::min(round.progress(), plan.task.amount);
    const QRectF line(panel.left() + 10, panel.top() + 38, panel.width() - 20, 36);
    paintWords(canvas, line, QString("%1 / %2").arg(done).arg(plan.task.amount), 26, kInk, Qt::AlignHCenter);
    paintBar(canvas, {line.left(), line.bottom() + 3, line.width(), 8},
             static_cast<double>(done) / plan.task.amount, kGold);
    const int steps = round.status().steps;
    const std::optional<int> left = round.stepsLeft();
    const int seconds = left ? secondsOnClock(*left) : steps / kStepsPerSecond;
    const QRectF small(line.left(), line.bottom() + 20, line.width(), 22);
    paintWords(canvas, small,
               left ? Words::tr("%1 left").arg(minutesAndSeconds(seconds)) : minutesAndSeconds(seconds), 15,
               left && seconds <= 15 ? kDanger : kInk, Qt::AlignHCenter);
    paintWords(canvas, small.translated(0, 23),
               buries(round) ? Words::tr("Level: %1").arg(round.board().level())
                             : points(round.status().score),
               14, kInk, Qt::AlignHCenter);
}

void paintLaterOffers(Canvas& canvas, const QRectF& area, const Board& board) {
    const std::vector<Offer>& offers = board.rules().setOffers;
    QPointF centre = area.topLeft() + QPointF(area.width() / 6 + 2, 42);
    for (std::size_t later = board.tally().pieces + 1; later < offers.size(); ++later) {
        canvas.fill({area.left() + 4, centre.y() - 12.5, area.width() - 8, 25}, Qt::white);
        for (int index = 0; index < kOffers; ++index)
            paintPiece(canvas, centre + QPointF(index * (area.width() / 3 - 2), 0),
                       offers[later].shapes[index], 0.5);
        centre.ry() += kLaterOfferHeight;
    }
}

void drawLamp(QPainter& painter) {
    const Sketch sketch(painter, kInk, 1.5);
    sketch.line({{-13, 14}, {-13, -8}, {-4, -8}}, QColor(0xB9C0D0), 2.5);
    sketch.disc({6, 1}, 5.5, QColor(0xFFF6C0));
    sketch.polygon({{-2, -13}, {-7, -7}, {-2, 9}, {14, -7}}, QColor(0xE2483C));
}

/// The lamp hangs at the top of the stack. Coins glint through the dark.
void paintDarkness(Canvas& canvas, const QRectF& well, const StageRound& round) {
    const Field& field = round.board().field();
    const int lit = round.litRows();
    const QRectF dark = well.adjusted(0, lit * kCell, 0, 0);
    if (lit < field.rows()) {
        canvas.fill({dark.left(), dark.top() - kCell, dark.width(), kCell}, withAlpha(kDark, 0.35));
        canvas.fill(dark, kDark);
    }
    for (int y = lit; y < field.rows(); ++y)
        for (int x = 0; x < field.columns(); ++x)
            if (field.at({x, y}).special == Block::Special::Coin)
                canvas.sprite("glint", well.topLeft() + cornerOf({x, y}), {0, 0, kCell, kCell},
                              [](QPainter& painter) {
                                  painter.fillPath(starPath({kCell / 2, kCell / 2}, 6, 1.6, 4), kGold);
                              });
    canvas.sprite("lamp", {well.left() - 16, well.top() + (field.top() - 1) * kCell}, squareAround({}, 17),
                  drawLamp);
}

void paintStage(Canvas& canvas, const Scene& scene, const StageRound& round) {
    const QRectF all = canvas.viewport().visible();
    canvas.backdrop("stage", {}, all, [&](QPainter& painter) {
        drawSurround(painter, all, scene.look);
        drawStageFrame(painter, scene, round);
    });
    const auto [left, right] = scene.layout.panels;
    const Station& station = scene.layout.stations[0];
    const Board& board = round.board();
    const bool over = round.status().over();
    if (!round.plan().conditions.measure)
        paintTask(canvas, left, round);
    paintExtraGoals(canvas, left.adjusted(0, kTaskHeight + 15, 0, 0), scene);
    paintWell(canvas, station.well.topLeft(), board.well(), over, scene.look);
    paintOffer(canvas, station, board.offer(),
               kSideColours[round.plan().board.picker == Picker::Hostile ? 1 : 0]);
    paintWaitingRubbish(canvas, station.well.right() + 4, station.well, board);
    if (round.plan().lampRows && !over)
        paintDarkness(canvas, station.well, round);
    if (board.isPuzzle())
        paintLaterOffers(canvas, laterOffersIn(scene.layout), board);
    if (buries(round))
        paintCharacter(canvas, {right.center().x(), right.top() + 110}, round.plan().character,
                       moodOf(board, nullptr));
}

Text headlineOf(StageRound::Loss loss) {
    switch (loss) {
    case StageRound::Loss::Buried: return PHRASE("Tetris", "Buried!");
    case StageRound::Loss::OutOfTime: return PHRASE("Tetris", "Time is up!");
    case StageRound::Loss::OutOfPieces: return PHRASE("Tetris", "No pieces left!");
    default: return PHRASE("Tetris", "Your rival has won");
    }
}

class StageView final : public WellsView {
public:
    using WellsView::WellsView;

    Summary summary(const Result& result) const override {
        return {headlineOf(round().loss()), pointsAndTime(result.status)};
    }

    std::optional<double> mirrorAxis() const override { return scene().layout.stations[0].well.center().x(); }

    std::optional<SteeredWell> steeredWell() const override {
        return buries(round()) ? std::nullopt
                               : std::optional(SteeredWell{round().board().well(), 0, round().aids()});
    }

    bool brief(Card& ready, const Theme& theme) const override {
        std::vector<Gesture> used = buries(round()) ? std::vector<Gesture>() : placingGestures();
        if (round().board().rules().picker == Picker::Person)
            used.push_back(pickingGesture());
        ready.addLayout(makeGestureRows(theme, scene().keys, used, 2));
        return true;
    }

private:
    const StageRound& round() const { return *scene().stage; }
    void paintScene(Canvas& canvas) const override { paintStage(canvas, scene(), round()); }
    const Field& fullestField() const override { return round().board().field(); }
};

} // namespace

std::unique_ptr<WellsView> makeView(const StageRound& round, Scene scene) {
    scene.stage = &round;
    if (round.match() != nullptr)
        return makeView(*round.match(), scene);
    scene.layout = singleLayout(round.board().field().columns());
    // A measured stage has no heading and no panel for its task, so the well can be larger.
    if (round.plan().conditions.measure && scene.look.stage->extraGoals.empty())
        scene.layout.world.setTopLeft({kCell * 5, scene.layout.heading.bottom()});
    return std::make_unique<StageView>(scene);
}

} // namespace petka::tetris
