// The view of a stage with one well: its task, its lamp, and a puzzle's offers.
#include "common/game/cards/gesture_row.h"
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/tetris/view/campaign/rival.h"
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
        drawPlate(painter, {left.topLeft(), QSizeF(left.width(), kTaskHeight)}, scene.skin);
        drawHead(painter, left, taskCaption(round.plan().task.kind), {});
    }
    if (const auto goals = static_cast<double>(scene.look.stage->extraGoals.size()); goals > 0)
        drawPlate(painter,
                  {left.left(), left.top() + kTaskHeight + 10, left.width(),
                   goals * kExtraGoalsHeight / kExtraGoals + 10},
                  scene.skin);
    drawGrid(painter, station.well, scene.look.grid, scene.skin);
    drawOfferBoxes(painter, station,
                   picker == Picker::Person ? pickingKeys(scene.keys) : std::vector<KeyLine>(), scene.skin);
    drawPickerLabel(painter, station, pickerWords(round), kSideColours[picker == Picker::Hostile ? 1 : 0]);
    const std::vector<KeyLine> keys = round.plan().conditions.has(Twist::TiedHands)
                                          ? keysWithoutTurning(scene.keys)
                                          : placingKeys(scene.keys);
    const auto lines = static_cast<int>(keys.size());
    // A cup event has no heading, so its list of keys is lowered to clear the pause and take-back buttons.
    constexpr double kCornerButtonsHeight = 40;
    const bool lowered = round.plan().conditions.measure && !buries(round) && !round.board().isPuzzle();
    const QRectF side = right.adjusted(0, lowered ? kCornerButtonsHeight : 0, 0, 0);
    drawPlate(painter,
              {side.topLeft(), QSizeF(side.width(), lines * kKeyLineHeight + (buries(round) ? 30 : 12))},
              scene.skin);
    if (buries(round))
        drawHead(painter, right, nameOf(round.plan().character), {}, kSideColours[1]);
    else
        drawKeyList(painter, side.adjusted(0, 6, 0, 0), keys, scene.skin);
    if (round.board().isPuzzle()) {
        drawPlate(painter,
                  {laterOffersIn(scene.layout).topLeft(),
                   QSizeF(right.width(), 6 + kLaterOfferHeight * round.plan().task.amount)},
                  scene.skin);
        drawFittedText(painter, {laterOffersIn(scene.layout).topLeft(), QSizeF(right.width(), 26)},
                       Words::tr("Offers to come"), 13, kLightInk);
    }
}

void paintTask(Canvas& canvas, const QRectF& panel, const StageRound& round) {
    const Plan& plan = round.plan();
    const int done = std::min(round.progress(), plan.task.amount);
    const QRectF line(panel.left() + 10, panel.top() + 38, panel.width() - 20, 36);
    paintWords(canvas, line, QString("%1 / %2").arg(done).arg(plan.task.amount), 26, kLightInk,
               Qt::AlignHCenter);
    paintBar(canvas, {line.left(), line.bottom() + 3, line.width(), 8},
             static_cast<double>(done) / plan.task.amount, kGold);
    const int steps = round.status().steps;
    const std::optional<int> left = round.stepsLeft();
    const int seconds = left ? secondsOnClock(*left) : steps / kStepsPerSecond;
    const QRectF small(line.left(), line.bottom() + 20, line.width(), 22);
    paintWords(canvas, small,
               left ? Words::tr("%1 left").arg(minutesAndSeconds(seconds)) : minutesAndSeconds(seconds), 15,
               left && seconds <= 15 ? kLightDanger : kLightInk, Qt::AlignHCenter);
    paintWords(canvas, small.translated(0, 23),
               buries(round) ? Words::tr("Level: %1").arg(round.board().level())
                             : points(round.status().score),
               14, kLightInk, Qt::AlignHCenter);
}

void paintLaterOffers(Canvas& canvas, const QRectF& area, const Board& board, Skin skin) {
    const std::vector<Offer>& offers = board.rules().setOffers;
    QPointF centre = area.topLeft() + QPointF(area.width() / 6 + 2, 42);
    for (std::size_t later = board.tally().pieces + 1; later < offers.size(); ++later) {
        canvas.fill({area.left() + 4, centre.y() - 12.5, area.width() - 8, 25}, QColor(0, 0, 0, 90));
        for (int index = 0; index < kOffers; ++index)
            paintPiece(canvas, centre + QPointF(index * (area.width() / 3 - 2), 0),
                       offers[later].shapes[index], skin, 0.5);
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
    const QRectF left = scene.layout.panels[0];
    const Station& station = scene.layout.stations[0];
    const Board& board = round.board();
    const bool over = round.status().over();
    if (!round.plan().conditions.measure)
        paintTask(canvas, left, round);
    paintExtraGoals(canvas, left.adjusted(0, kTaskHeight + 15, 0, 0), scene);
    paintOffer(canvas, station, board.offer(), scene.skin,
               kSideColours[round.plan().board.picker == Picker::Hostile ? 1 : 0]);
    paintWaitingRubbish(canvas, station.well.right() + 4, station.well, board);
    if (round.plan().lampRows && !over)
        paintDarkness(canvas, station.well, round);
    if (board.isPuzzle())
        paintLaterOffers(canvas, laterOffersIn(scene.layout), board, scene.skin);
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
    explicit StageView(const Scene& given) : WellsView(given) {
        const QRectF panel = scene().layout.panels[1];
        // The chapter's rival looks on from the corner, where there is room.
        if (buries(round()))
            rival_.emplace(round().plan().character, QPointF(panel.center().x(), panel.top() + 106),
                           effects());
        else if (!round().board().isPuzzle() && !round().plan().conditions.measure)
            rival_.emplace(static_cast<Character>(roomOf(scene().look.stage->chapter)),
                           QPointF(panel.center().x(), panel.bottom() - 62), effects());
    }

    Impact show(const Event& event) override {
        const Impact impact = WellsView::show(event);
        const bool bigClear =
            event.kind == Event::Kind::Combo || (event.kind == Event::Kind::Cleared && event.rows.size() > 1);
        if (rival_ && (event.kind == Event::Kind::Over || event.kind == Event::Kind::Rose ||
                       (bigClear && buries(round()))))
            rival_->gloat();
        else if (rival_ && (bigClear || event.kind == Event::Kind::Coins || event.kind == Event::Kind::Won))
            rival_->panic();
        if (event.kind != Event::Kind::Won)
            return impact;
        if (!rival_ || !buries(round()))
            return celebrate(scene().layout.stations[0].well.center() + QPointF(0, 4 * kCell), false);
        rival_->fall();
        return celebrate(rival_->centre(), true);
    }

    void advance(double seconds, Playfield& playfield) override {
        const Board& board = round().board();
        if (rival_ && buries(round()))
            rival_->advance(seconds, &board.well(), nullptr, 3 * board.tallest() / board.field().rows());
        else if (rival_)
            rival_->advance(seconds, nullptr, &board.well(), 0);
        WellsView::advance(seconds, playfield);
    }

    std::optional<Entrance> entrance() const override {
        return rival_ && buries(round()) ? std::optional(rival_->entrance()) : std::nullopt;
    }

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

    void paintScene(Canvas& canvas) const override {
        paintRoom(canvas, [&](QPainter& painter) { drawStageFrame(painter, scene(), round()); });
        paintWell(canvas, 0,
                  round().status().outcome == Outcome::Lost || (buries(round()) && round().status().over()));
        paintStage(canvas, scene(), round());
        if (rival_)
            rival_->paint(canvas);
    }

    const Well& wellOf(int /*side*/) const override { return round().board().well(); }
    const Field& fullestField() const override { return round().board().field(); }

    std::optional<Rival> rival_;
};

} // namespace

std::unique_ptr<WellsView> makeView(const StageRound& round, Scene scene) {
    scene.stage = &round;
    scene.skin = skinOfChapter(scene.look.stage->chapter);
    if (round.match() != nullptr)
        return makeView(*round.match(), scene);
    scene.layout = singleLayout(round.board().field().columns());
    // A measured stage has no heading and no panel for its task, so the well can be larger.
    if (round.plan().conditions.measure && scene.look.stage->extraGoals.empty())
        scene.layout.world.setTopLeft({kCell * 5, scene.layout.heading.bottom()});
    return std::make_unique<StageView>(scene);
}

} // namespace petka::tetris
