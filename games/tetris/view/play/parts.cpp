#include "games/tetris/view/play/parts.h"

#include "common/paint/effects/light.h"
#include "common/paint/lettering.h"
#include "common/paint/scenery.h"
#include "common/paint/symbols.h"
#include "games/tetris/view/campaign/backdrops.h"

namespace petka::tetris {
namespace {

double capWidth(const QString& label) {
    return label.size() > 1 ? 50 : 22;
}

void drawKeyCap(QPainter& painter, QPointF rightMiddle, const QString& label) {
    const QRectF cap(rightMiddle - QPointF(capWidth(label), 11), QSizeF(capWidth(label), 20));
    fillRounded(painter, cap.translated(0, 2), 4, QColor(0x8C9696));
    fillRounded(painter, cap, 4, QColor(0xF7FAFA));
    drawFittedText(painter, cap.adjusted(3, 0, -3, 0), label, 12, kInk);
}

void drawArcade(QPainter& painter) {
    painter.fillRect(kScene, verticalGradient(kScene, QColor(0x0A1F45), QColor(0x0B7A86)));
    drawGlow(painter, {480, 560}, 520, QColor(90, 255, 220, 110));
    painter.setOpacity(0.3);
    int index = 0;
    for (const QPointF at : scatterIn(kScene, 26, 4)) {
        const Placed placed(painter, at, 0.8 + 0.35 * (index % 3), 37 * index);
        drawPiece(painter, kShapes[++index % kShapes.size()], 0, {}, Skin::Arcade);
    }
}

} // namespace

// The room is out of focus and dimmed, so that the wells stand out.
void drawSurround(QPainter& painter, const QRectF& all, const Look& look) {
    const QRectF covered = all.adjusted(-2, -2, 2, 2);
    drawBlurred(painter, covered, 2.2, [&](QPainter& artist) {
        const double scale = std::max(covered.width() / kScene.width(), covered.height() / kScene.height());
        const Placed placed(artist, all.center() - scale * kScene.center(), scale);
        if (look.stage == nullptr)
            drawArcade(artist);
        else
            drawBackdrop(artist, 1 + roomOf(look.stage->chapter));
    });
    painter.fillRect(covered, QColor(14, 12, 34, 50));
    drawGrade(painter, covered, QColor(255, 214, 150, 36), QColor(10, 6, 28, 190));
}

void drawPlate(QPainter& painter, const QRectF& area, Skin skin) {
    const QColor colour = plateColourOf(skin);
    if (skin != Skin::Original) {
        drawDropShadow(painter, area, 8);
        fillRounded(painter, area.adjusted(-1, -1, 1, 1), 9, blend(colour, Qt::white, 0.22));
    }
    fillRounded(painter, area, 8, colour);
}

void drawHead(QPainter& painter, const QRectF& area, const QString& name, const QString& role,
              const QColor& colour) {
    const QRectF head(area.topLeft(), QSizeF(area.width(), role.isEmpty() ? 34 : 52));
    fillRounded(painter, head, 8, colour);
    drawElidedText(painter, {head.left() + 6, head.top() + 4, head.width() - 12, 26}, name, 15, Qt::white);
    if (!role.isEmpty())
        drawFittedText(painter, head.adjusted(6, 26, -6, -5), role, 12, QColor(0xE5F7F7));
}

void drawHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& line) {
    fillRounded(painter, area, 8, QColor(14, 26, 30, 225));
    drawFittedText(painter, area.adjusted(8, 2, -8, -25), title, 17, kGold);
    drawFittedText(painter, area.adjusted(8, 26, -8, -4), line, 14, Qt::white);
}

void drawKeyList(QPainter& painter, const QRectF& area, const std::vector<KeyLine>& lines, Skin skin) {
    double y = area.top() + kKeyLineHeight / 2;
    for (const auto& [name, cap] : lines) {
        drawFittedText(painter, {area.left() + 8, y - 12, area.width() - capWidth(cap) - 18, 24}, name, 12,
                       skin == Skin::Original ? kInk : kLightInk, Qt::AlignLeft | Qt::AlignVCenter);
        drawKeyCap(painter, {area.right() - 7, y}, cap);
        y += kKeyLineHeight;
    }
}

void drawOfferBoxes(QPainter& painter, const Station& station, const std::vector<KeyLine>& keys, Skin skin) {
    for (std::size_t index = 0; index < station.offers.size(); ++index) {
        drawGrid(painter, station.offers[index], false, skin);
        if (index < keys.size())
            drawKeyCap(painter, station.offers[index].bottomRight() - QPointF(4, 13), keys[index].cap);
    }
}

void drawPickerLabel(QPainter& painter, const Station& station, const QString& words, const QColor& colour) {
    const QRectF first = station.offers.front();
    const QRectF sign(first.left() - 2, station.well.top() - 2, first.width() + 4,
                      first.top() - station.well.top() - 10);
    fillRounded(painter, sign, 7, colour);
    drawFittedText(painter, sign.adjusted(4, 1, -4, -1), words, 13, Qt::white,
                   Qt::AlignCenter | Qt::TextWordWrap);
}

void paintBlock(Canvas& canvas, QPointF corner, const Block& block, Skin skin, double opacity) {
    canvas.sprite(
        {"block", block.letter()}, corner, {0, 0, kCell, kCell},
        [&](QPainter& painter) { drawBlock(painter, block, skin); }, opacity);
}

void paintPiece(Canvas& canvas, QPointF centre, Shape shape, Skin skin, double scale, double opacity) {
    canvas.sprite(
        {"piece", static_cast<int>(shape), qRound(100 * scale)}, centre,
        squareAround({}, 2 * kCell * scale + 1),
        [&](QPainter& painter) {
            painter.scale(scale, scale);
            drawPiece(painter, shape, 0, {}, skin);
        },
        opacity);
}

void paintOffer(Canvas& canvas, const Station& station, const Offer& offer, Skin skin, const QColor& colour) {
    const QRectF box = squareAround({}, station.offers.front().width() / 2);
    for (int index = 0; index < kOffers; ++index) {
        const QPointF centre = station.offers[index].center();
        if (offer.picked == index)
            canvas.sprite({"mark", static_cast<int>(colour.rgb())}, centre, box.adjusted(-9, -9, 9, 9),
                          [&](QPainter& painter) {
                              drawPickMark(painter, box,
                                           skin == Skin::Original ? colour : colour.lighter(140));
                          });
        paintPiece(canvas, centre, offer.shapes[index], skin, box.width() / 108,
                   offer.picked.value_or(index) == index ? 1 : 0.5);
    }
}

void paintWaitingRubbish(Canvas& canvas, double left, const QRectF& well, const Board& board) {
    constexpr double kWidth = 10;
    for (int row = 0; row < board.waitingRows(); ++row) {
        const QRectF mark(left, well.bottom() - (row + 1) * kCell, kWidth, kCell);
        canvas.fill(mark, Qt::white);
        canvas.fill(mark.adjusted(1, 1, -1, -1), row < board.dueRows() ? QColor(0xE8202C) : QColor(0xFFB020));
    }
}

// An upper limit is crossed out once it is exceeded, and a minimum is ticked once it is reached.
void paintExtraGoals(Canvas& canvas, const QRectF& area, const Scene& scene) {
    constexpr double kHeight = kExtraGoalsHeight / kExtraGoals;
    const Result result = scene.stage->result();
    for (std::size_t index = 0; index < scene.look.stage->extraGoals.size(); ++index) {
        const ExtraGoal& goal = scene.look.stage->file->extraGoals[index];
        const int count = result.countFor(goal);
        const bool settled = goal.isMetBy(count) == (goal.bound == ExtraGoal::Bound::AtLeast);
        const Symbol verdict = goal.isMetBy(count) ? Symbol::Tick : Symbol::Cross;
        const Symbol symbol = settled ? verdict : Symbol::Ring;
        const QColor colour = symbol == Symbol::Cross ? kLightDanger : kLightSuccess;
        const QPointF corner = area.topLeft() + QPointF(0, kHeight * static_cast<double>(index));
        canvas.sprite({"goal", static_cast<int>(index), static_cast<int>(symbol)}, corner,
                      {0, 0, area.width(), kHeight}, [&](QPainter& painter) {
                          drawSymbol(painter, symbol, {16, 15}, 8, colour);
                          drawFittedText(painter, {30, -2, area.width() - 37, 36},
                                         scene.look.stage->extraGoals[index](), 12, kLightInk,
                                         Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap,
                                         QFont::DemiBold);
                      });
        if (goal.amount > 1 && goal.measure != "seconds")
            paintWords(canvas, {corner + QPointF(30, 32), QSizeF(area.width() - 37, 17)},
                       QString("%1 / %2").arg(count).arg(goal.amount), 12, colour, Qt::AlignLeft);
    }
}

} // namespace petka::tetris
