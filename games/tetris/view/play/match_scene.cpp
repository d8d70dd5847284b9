// The view of two wells side by side: a local or network match, or a stage against a rival.
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "games/tetris/view/campaign/rival.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/play/wells_view.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kScoreBottom =
    122; ///< The distance from the top of a side's panel to the bottom of its score.

bool isAtOneKeyboard(const Scene& scene, const Versus& match) {
    return scene.linked == nullptr && !match.hasRival();
}

/// Returns the part of the keyboard that plays a side, or nothing if this keyboard does not play it.
std::optional<Hands> handsOf(const Scene& scene, const Versus& match, int side) {
    const bool left = side == scene.layout.leftSide;
    if (scene.look.computerPlays)
        return {};
    if (!isAtOneKeyboard(scene, match))
        return left ? std::optional(Hands::Anywhere) : std::nullopt;
    return left ? Hands::Left : Hands::Right;
}

QString nameOfSide(const Scene& scene, const Versus& match, int side) {
    if (scene.stage != nullptr && match.hasRival() && side == 1)
        return nameOf(scene.stage->plan().character);
    if (scene.linked == nullptr &&
        ((scene.look.computerPlays && !scene.look.replayed) || (match.hasRival() && side == 1)))
        return Words::tr("Computer");
    return scene.look.players[side];
}

/// Returns 0 for the side on the left of the screen, and 1 for the side on the right.
int halfOf(const Scene& scene, int side) {
    return side == scene.layout.leftSide ? 0 : 1;
}

QString pickerLabel(const Scene& scene, const Versus& match, int side) {
    if (match.board(1 - side).rules().picker == Picker::Nobody)
        return Words::tr("Chance picks");
    if (handsOf(scene, match, side) == Hands::Anywhere)
        return Words::tr("Pick for your rival");
    if (handsOf(scene, match, 1 - side) == Hands::Anywhere)
        return Words::tr("Your next piece");
    return halfOf(scene, side) == 0 ? Words::tr("Left player picks") : Words::tr("Right player picks");
}

void drawSide(QPainter& painter, const Scene& scene, const Versus& match, int side) {
    const int half = halfOf(scene, side);
    const QRectF panel = scene.layout.panels[half];
    const std::optional<Hands> hands = handsOf(scene, match, side);
    const bool hasGoals = scene.look.stage != nullptr && match.hasRival() && side == 0;
    const double below = hands || (match.hasRival() && side == 1) ? kPlacingKeys * kKeyLineHeight + 8 : 0;
    drawPlate(painter,
              hasGoals ? panel : QRectF(panel.topLeft(), QSizeF(panel.width(), kScoreBottom + below)),
              scene.skin);
    drawHead(painter, panel, nameOfSide(scene, match, side), {}, kSideColours[half]);
    if (hands)
        drawKeyList(painter, panel.adjusted(0, kScoreBottom, 0, 0), placingKeys(scene.keys, *hands),
                    scene.skin);
    drawGrid(painter, scene.layout.stations[side].well, scene.look.grid, scene.skin);

    const Station& picked = scene.layout.stations[1 - side];
    drawOfferBoxes(painter, picked, hands ? pickingKeys(scene.keys, *hands) : std::vector<KeyLine>(),
                   scene.skin);
    drawPickerLabel(painter, picked, pickerLabel(scene, match, side), kSideColours[half]);
}

void paintWins(Canvas& canvas, QPointF centre, int wins) {
    canvas.sprite({"wins", wins}, centre, {-40, -18, 80, 36}, [wins](QPainter& painter) {
        for (int game = 0; game < kGamesToWin; ++game) {
            painter.setPen(roundPen(game < wins ? QColor(0x7A5200) : QColor(255, 255, 255, 90), 1.5));
            drawShape(painter, starPath({36.0 * game - 18, 1}, 15, 7, 5),
                      game < wins ? kGold : QColor(0, 0, 0, 90));
        }
    });
}

void paintSide(Canvas& canvas, const Scene& scene, const Versus& match, int side) {
    const int half = halfOf(scene, side);
    const Board& board = match.board(side);
    const Station& station = scene.layout.stations[side];
    const QRectF panel = scene.layout.panels[half];
    const bool isOneGame = scene.stage != nullptr && !match.hasRival();
    if (!isOneGame)
        paintWins(canvas, {panel.center().x(), panel.top() + 56}, match.wins(side));
    const QRectF line(panel.left() + 6, panel.top() + 75, panel.width() - 12, 22);
    paintWords(canvas, line, points(match.status(side).score), 14, kLightInk, Qt::AlignHCenter);
    paintWords(canvas, line.translated(0, 21), Words::tr("Level: %1").arg(board.level()), 12, kLightInk,
               Qt::AlignHCenter);
    paintOffer(canvas, station, half == 1 ? scene.asPicked(board.offer()) : board.offer(), scene.skin,
               kSideColours[1 - half]);
    paintWaitingRubbish(canvas, half == 0 ? station.well.right() + 4 : station.well.left() - 14, station.well,
                        board);
    if (scene.stage != nullptr && match.hasRival() && match.winner() == 0)
        return; // Nothing may distract from the rival's fall.
    if (match.gameOver())
        paintBanner(canvas, station.well.center(),
                    match.gameWinner() == side ? Words::tr("Game won!") : Words::tr("Buried!"), 24, 1);
    else if (board.steps() > 0 && board.steps() < stepsInMs(1500) && !isOneGame)
        paintBanner(canvas, station.well.center(), Words::tr("Game %1").arg(match.game() + 1), 24, 1);
}

void drawMatchFrame(QPainter& painter, const Scene& scene, const Versus& match) {
    const StageInfo* stage = scene.look.stage;
    if (scene.stage == nullptr || !scene.stage->plan().conditions.measure)
        drawHeading(
            painter, scene.layout.heading, stage != nullptr ? stage->mode.title() : Words::tr("Versus"),
            stage != nullptr ? stage->mode.detail()
                             : Words::tr("Win two games. Clear two rows or more at once to send rubbish"));
    for (const int side : {0, 1})
        drawSide(painter, scene, match, side);
}

class MatchView final : public WellsView {
public:
    MatchView(const Versus& match, const Scene& given) : WellsView(given), match_(match) {
        const QRectF panel = scene().layout.panels[1];
        if (match.hasRival())
            rival_.emplace(scene().stage != nullptr ? scene().stage->plan().character : Character::Freshman,
                           QPointF(panel.center().x(), panel.top() + kScoreBottom + 68), effects());
    }

    Impact show(const Event& event) override {
        const Impact impact = WellsView::show(event);
        if (!rival_ || (event.kind != Event::Kind::Sent && event.kind != Event::Kind::Won))
            return impact;
        if (event.side == 1) {
            rival_->gloat();
        } else if (match_.winner() != 0 || scene().stage == nullptr) {
            rival_->panic();
        } else {
            rival_->fall();
            return celebrate(rival_->centre(), true);
        }
        return impact;
    }

    void advance(double seconds, Playfield& playfield) override {
        if (rival_)
            rival_->advance(seconds, &wellOf(1), &wellOf(0), scene().stage != nullptr ? match_.wins(0) : 0);
        WellsView::advance(seconds, playfield);
    }

    std::optional<Entrance> entrance() const override {
        return rival_ ? std::optional(rival_->entrance()) : std::nullopt;
    }

    std::optional<Seat> placerOf(int side) const override {
        if (isAtOneKeyboard(scene(), match_))
            return side == 0 ? Seat::Second : Seat::First;
        return side == scene().layout.leftSide ? std::optional(kPlacerSeat) : std::nullopt;
    }

    std::optional<SteeredWell> steeredWell() const override {
        const int side = placerOf(0) == kPlacerSeat ? 0 : 1;
        return SteeredWell{match_.board(side).well(), side,
                           scene().linked != nullptr ? scene().linked->aids() : match_.aids(side)};
    }

    std::optional<Seat> seatOfPad(int pad) const override {
        return isAtOneKeyboard(scene(), match_) ? placerOf(pad) : std::nullopt;
    }

    // The only sounds from a rival's well are the local player's own picks for it.
    bool isHeard(const Event& event) const override {
        return event.kind == Event::Kind::NextGame ||
               placerOf(event.kind == Event::Kind::Picked ? 1 - event.side : event.side);
    }

    void pickByClick(Input& input) const override {
        WellsView::pickByClick(input, 1 - scene().layout.leftSide, kPickerSeat);
        if (isAtOneKeyboard(scene(), match_))
            WellsView::pickByClick(input, 0, kPlacerSeat);
    }

    Summary summary(const Result& result) const override {
        Summary words{
            result.winner() ? PHRASE("Tetris", "The computer is buried!")
                            : PHRASE("Tetris", "Your rival has won"),
            {gamesWonBy(0), gamesWonBy(1), {PHRASE("Round", "Points"), numberText(result.status.score)}}};
        if (!match_.hasRival())
            words = contestSummary(result, {match_.wins(0), match_.wins(1)});
        words.again = PHRASE("Tetris", "Rematch");
        words.newGame = {};
        return words;
    }

private:
    Figure gamesWonBy(int side) const {
        return {[this, side] { return nameOfSide(scene(), match_, side); }, numberText(match_.wins(side))};
    }

    void paintScene(Canvas& canvas) const override {
        paintRoom(canvas, [&](QPainter& painter) { drawMatchFrame(painter, scene(), match_); });
        for (const int side : {0, 1}) {
            paintWell(canvas, side, !match_.board(side).playing());
            paintSide(canvas, scene(), match_, side);
        }
        if (rival_)
            rival_->paint(canvas, scene().stage == nullptr);
        if (const QRectF panel = scene().layout.panels[0]; scene().look.stage != nullptr && rival_)
            paintExtraGoals(canvas, panel.adjusted(0, panel.height() - kExtraGoalsHeight - 6, 0, 0), scene());
    }

    const Well& wellOf(int side) const override { return match_.board(side).well(); }

    const Field& fullestField() const override {
        const auto freeRows = [this](int side) {
            return placerOf(side) ? match_.board(side).field().top() : kRows;
        };
        return match_.board(freeRows(1) < freeRows(0) ? 1 : 0).field();
    }

    std::vector<KeyColumn> keyColumns() const override {
        const KeyMap& keys = scene().keys;
        if (!isAtOneKeyboard(scene(), match_))
            return {};
        const auto allKeys = [&keys](Hands hands) {
            std::vector<KeyLine> lines = placingKeys(keys, hands);
            std::ranges::copy(pickingKeys(keys, hands), std::back_inserter(lines));
            return lines;
        };
        return {{{columnHeading(scene().look.players[0])}, std::bind_front(allKeys, Hands::Left)},
                {{columnHeading(scene().look.players[1])}, std::bind_front(allKeys, Hands::Right)}};
    }

    const Versus& match_;
    std::optional<Rival> rival_;
};

} // namespace

std::unique_ptr<WellsView> makeView(const Versus& match, Scene scene) {
    scene.layout = matchLayout(scene.linked != nullptr ? scene.linked->player() : 0);
    return std::make_unique<MatchView>(match, scene);
}

} // namespace petka::tetris
