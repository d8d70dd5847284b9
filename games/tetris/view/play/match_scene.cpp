// Two wells side by side: Versus, here or between two computers, and a stage's rival.
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "games/tetris/view/campaign/characters.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kScoreBottom = 122; ///< in a side's panel, below its top

/// Nothing for a side that is not played at this keyboard.
std::optional<Hands> handsOf(const Scene& scene, int side) {
    const bool left = side == scene.layout.leftSide;
    if (scene.look.autoplay)
        return {};
    if (!scene.play.isMatchAtOneKeyboard())
        return left ? std::optional(Hands::Anywhere) : std::nullopt;
    return left ? Hands::Left : Hands::Right;
}

QString nameOfSide(const Scene& scene, const Versus& match, int side) {
    if (const auto* stage = scene.play.as<StageRound>(); stage != nullptr && side == 1)
        return nameOf(stage->plan().character);
    if (scene.play.linked() == nullptr && (scene.look.autoplay || (match.hasRival() && side == 1)))
        return Words::tr("Computer");
    return match.hasRival() ? Words::tr("You") : scene.look.players[side];
}

/// 0 on the left, 1 on the right.
int placeOfSide(const Scene& scene, int side) {
    return side == scene.layout.leftSide ? 0 : 1;
}

QString signOfPicker(const Scene& scene, const Versus& match, int side) {
    if (match.board(1 - side).rules().picker == Picker::Nobody)
        return Words::tr("Chance picks");
    if (handsOf(scene, side) == Hands::Anywhere)
        return Words::tr("Pick for your rival");
    if (handsOf(scene, 1 - side) == Hands::Anywhere)
        return Words::tr("Your next piece");
    return placeOfSide(scene, side) == 0 ? Words::tr("Left player picks") : Words::tr("Right player picks");
}

void drawSide(QPainter& painter, const Scene& scene, const Versus& match, int side) {
    const int place = placeOfSide(scene, side);
    const QRectF panel = scene.layout.panels[place];
    const std::optional<Hands> hands = handsOf(scene, side);
    const bool hasGoals = scene.look.stage != nullptr && side == 0;
    const double below = hands || (match.hasRival() && side == 1) ? kPlacingKeys * kKeyLineHeight + 8 : 0;
    drawPlate(painter,
              hasGoals ? panel : QRectF(panel.topLeft(), QSizeF(panel.width(), kScoreBottom + below)));
    drawHead(painter, panel, nameOfSide(scene, match, side), {}, kSideColours[place]);
    if (hands)
        drawKeyList(painter, panel.adjusted(0, kScoreBottom, 0, 0), placingKeys(scene.keys, *hands));
    drawGrid(painter, scene.layout.stations[side].well, scene.look.grid);

    const Station& picked = scene.layout.stations[1 - side];
    drawOfferBoxes(painter, picked, hands ? pickingKeys(scene.keys, *hands) : std::vector<KeyLine>());
    drawPickerSign(painter, picked, signOfPicker(scene, match, side), kSideColours[place]);
}

void paintWins(Canvas& canvas, QPointF centre, int wins) {
    canvas.sprite({"wins", wins}, centre, {-40, -18, 80, 36}, [wins](QPainter& painter) {
        for (int game = 0; game < kGamesToWin; ++game) {
            painter.setPen(roundPen(game < wins ? QColor(0x7A5200) : QColor(0x9AA4A4), 1.5));
            drawShape(painter, starPath({36.0 * game - 18, 1}, 15, 7, 5),
                      game < wins ? kGold : QColor(0xCDD2D2));
        }
    });
}

void paintRival(Canvas& canvas, const Scene& scene, const Versus& match) {
    const QPointF centre(scene.layout.panels[1].center().x(),
                         scene.layout.panels[1].top() + kScoreBottom + 78);
    const Mood mood = moodOf(match.board(1), &match.board(0));
    if (const auto* stage = scene.play.as<StageRound>()) {
        paintCharacter(canvas, centre, stage->plan().character, mood);
        return;
    }
    canvas.sprite({"computer", static_cast<int>(mood)}, centre, squareAround({}, 62),
                  [mood](QPainter& painter) {
                      drawComputer(painter, mood == Mood::Worried ? Opponent::BuriedComputer
                                                                  : Opponent::HostileComputer);
                  });
}

void paintSide(Canvas& canvas, const Scene& scene, const Versus& match, int side) {
    const int place = placeOfSide(scene, side);
    const Board& board = match.board(side);
    const Station& station = scene.layout.stations[side];
    const QRectF panel = scene.layout.panels[place];
    paintWins(canvas, {panel.center().x(), panel.top() + 56}, match.wins(side));
    const QRectF line(panel.left() + 6, panel.top() + 75, panel.width() - 12, 22);
    paintWords(canvas, line, points(match.status(side).score), 14, kInk, Qt::AlignHCenter);
    paintWords(canvas, line.translated(0, 21), Words::tr("Level: %1").arg(board.level()), 12, kInk,
               Qt::AlignHCenter);
    paintWell(canvas, station.well.topLeft(), board.well(), !board.playing(), scene.look);
    paintOffer(canvas, station, place == 1 ? scene.asPicked(board.offer()) : board.offer(),
               kSideColours[1 - place]);
    paintWaitingRubbish(canvas, place == 0 ? station.well.right() + 4 : station.well.left() - 14,
                        station.well, board);
    if (match.gameOver())
        paintBanner(canvas, station.well.center(),
                    match.gameWinner() == side ? Words::tr("Game won!") : Words::tr("Buried!"), 24, 1);
    else if (board.steps() < stepsInMs(1500))
        paintBanner(canvas, station.well.center(), Words::tr("Game %1").arg(match.game() + 1), 24, 1);
}

} // namespace

void paintMatch(Canvas& canvas, const Scene& scene, const Versus& match) {
    const QRectF all = canvas.viewport().visible();
    const StageInfo* stage = scene.look.stage;
    canvas.backdrop("match", {}, all, [&](QPainter& painter) {
        drawSurround(painter, all, scene.look);
        drawHeading(
            painter, scene.layout.heading, stage != nullptr ? stage->mode.title() : Words::tr("Versus"),
            stage != nullptr ? stage->mode.detail()
                             : Words::tr("Win two games. Clear two rows or more at once to send rubbish"));
        for (const int side : {0, 1})
            drawSide(painter, scene, match, side);
    });
    for (const int side : {0, 1})
        paintSide(canvas, scene, match, side);
    if (match.hasRival())
        paintRival(canvas, scene, match);
    if (const QRectF panel = scene.layout.panels[0]; stage != nullptr)
        paintExtraGoals(canvas, panel.adjusted(0, panel.height() - kExtraGoalsHeight - 6, 0, 0), scene);
}

} // namespace petka::tetris
