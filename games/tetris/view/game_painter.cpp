#include "games/tetris/view/game_painter.h"

#include "common/paint/drawing.h"

namespace petka::tetris {
namespace {

constexpr QColor kInk(0x17, 0x2B, 0x2B);
constexpr QRectF kScoreLine(9 * kCell, 0.6 * kCell, 21 * kCell, 1.3 * kCell);
constexpr QRectF kLeftPanel(0.6 * kCell, 2.5 * kCell, 7.5 * kCell, 11.5 * kCell);
constexpr QRectF kRightPanel = kLeftPanel.translated(30.3 * kCell, 0);
constexpr QRectF kTally(kLeftPanel.left(), 20.5 * kCell, kLeftPanel.width(), 5 * kCell);
constexpr QRectF kCellBounds(0, 0, kCell, kCell);
constexpr double kGlowSeconds = 0.25;

QRectF areaOf(const Tetramino& piece) {
    QRectF area;
    for (const Square square : piece.squares())
        area |= kCellBounds.translated(GamePainter::kField.topLeft() + cornerOf(square));
    return area;
}

void drawKeyCap(QPainter& painter, QPointF rightMiddle, const QString& label) {
    const double width = label.size() > 1 ? 50 : 22;
    const QRectF cap(rightMiddle - QPointF(width, 11), QSizeF(width, 20));
    fillRounded(painter, cap.translated(0, 2), 4, QColor(0x8C9696));
    fillRounded(painter, cap, 4, QColor(0xEEF2F2));
    drawFittedText(painter, cap.adjusted(3, 0, -3, 0), label, 12, kInk);
}

void drawPanel(QPainter& painter, const QRectF& panel, const QString& who, const QString& role) {
    fillRounded(painter, panel, 8, QColor(0xD9DBDB));
    const QRectF head(panel.topLeft(), QSizeF(panel.width(), 52));
    fillRounded(painter, head, 8, kTeal);
    drawElidedText(painter, head.adjusted(6, 4, -6, -22), who, 16, Qt::white);
    drawFittedText(painter, head.adjusted(6, 26, -6, -5), role, 12, QColor(0xD5F2F2));
}

} // namespace

void GamePainter::show(const Event& event) {
    if (event.kind == Event::Kind::Moved || event.kind == Event::Kind::Turned)
        return;
    changed_ = kWorld;
    if (event.kind == Event::Kind::Locked)
        for (const Square square : event.piece.squares())
            glows_.push_back({kCellBounds.translated(kField.topLeft() + cornerOf(square)), Qt::white});
    for (const int row : event.rows) {
        const QRectF band(kField.left(), kField.top() + row * kCell, kField.width(), kCell);
        glows_.push_back({band, QColor(0xFFE680)});
        for (int x = 1; x < kColumns; x += 2)
            effects_.burst({band.left() + x * kCell, band.center().y()},
                           colourOf(kShapes[(x + row) % kShapes.size()]),
                           {.count = 3, .speed = 130, .size = 3.5, .gravity = 500});
    }
    if (!event.rows.empty())
        effects_.floatText({kField.center().x(), kField.top() + event.rows.front() * kCell},
                           QString("+%1").arg(kPointsForRows[event.rows.size()]), 26, kTeal, Qt::white);
    if (event.kind == Event::Kind::LevelUp)
        effects_.floatText(kField.center(), tr("Faster!"), 30, kTeal, Qt::white);
}

QRectF GamePainter::advance(double seconds, const Game& game) {
    QRectF changed = std::exchange(changed_, {});
    if (!effects_.empty())
        changed = kWorld;
    effects_.advance(seconds);
    for (Glow& glow : glows_) {
        glow.left -= seconds / kGlowSeconds;
        changed |= glow.area;
    }
    std::erase_if(glows_, [](const Glow& glow) { return glow.left <= 0; });
    if (game.piece() != paintedPiece_ || game.pieceSteps() == 0 || !changed.isEmpty()) {
        paintedPiece_ = game.piece();
        const QRectF now = areaOf(paintedPiece_) | areaOf(game.field().landing(paintedPiece_));
        changed |= now | std::exchange(pieceArea_, now);
    }
    return changed;
}

void GamePainter::paint(Canvas& canvas, const Game& game, const Look& look, const KeyMap& keys) const {
    const QRectF all = canvas.viewport().visible();
    canvas.backdrop("panels", {}, all, [&](QPainter& painter) {
        painter.fillRect(all.adjusted(-2, -2, 2, 2), kSurround);
        paintPanels(painter, game.mode(), look, keys);
    });
    paintCounts(canvas, game, look);
    paintField(canvas, game, look);
    const Offer& offer = game.offer();
    const QRectF box = squareAround({}, offerBox(0).width() / 2);
    for (int i = 0; i < kOffers; ++i) {
        if (offer.picked == i)
            canvas.sprite("mark", offerBox(i).center(), box.adjusted(-9, -9, 9, 9),
                          [&](QPainter& p) { drawPickMark(p, box); });
        canvas.sprite(
            {"offer", static_cast<int>(offer.shapes[i])}, offerBox(i).center(), box,
            [&](QPainter& painter) {
                painter.scale(1.3, 1.3);
                drawPiece(painter, offer.shapes[i], 0, {});
            },
            offer.picked.value_or(i) == i ? 1 : 0.4);
    }
    for (const Glow& glow : glows_)
        canvas.fill(glow.area, withAlpha(glow.colour, 0.75 * glow.left));
    effects_.paint(canvas);
}

void GamePainter::paintPanels(QPainter& painter, const Mode& mode, const Look& look, const KeyMap& keys) {
    drawGrid(painter, kScoreLine, false);
    drawGrid(painter, kField, look.grid);
    const bool personPicks = mode.picker == Picker::Person && !look.autoplay;
    const bool personPlaces = mode.placer == Placer::Person && !look.autoplay;
    const std::array picks{"first", "second", "third"};
    for (int i = 0; i < kOffers; ++i) {
        drawGrid(painter, offerBox(i), false);
        if (personPicks)
            drawKeyCap(painter, offerBox(i).bottomRight() - QPointF(6, 16), keys.label(picks[i]));
    }
    const auto listKeys = [&](const QRectF& panel, const QStringList& ids) {
        double y = panel.top() + 74;
        for (const QString& id : ids) {
            const double room = keys.label(id).size() > 1 ? 72 : 44;
            drawFittedText(painter, {panel.left() + 9, y - 12, panel.width() - room, 24},
                           keys.control(id).name(), 12, kInk, Qt::AlignLeft | Qt::AlignVCenter);
            drawKeyCap(painter, {panel.right() - 8, y}, keys.label(id));
            y += 27;
        }
    };
    const bool both = personPicks && personPlaces;
    QString placer = both ? look.players[1] : tr("You");
    QString picker = both ? look.players[0] : tr("You");
    if (both && look.scoreToBeat)
        std::swap(placer, picker);
    if (!personPicks)
        picker = mode.picker == Picker::Nobody ? tr("Chance") : tr("Computer");
    drawPanel(painter, personPlaces ? kLeftPanel : kLeftPanel.adjusted(0, 0, 0, -178),
              personPlaces ? placer : tr("Computer"), tr("Placing pieces"));
    drawPanel(painter, kRightPanel.adjusted(0, 0, 0, personPicks ? -81 : -178), picker, tr("Picking pieces"));
    if (personPlaces)
        listKeys(kLeftPanel, {"left", "right", "turn", "turnBack", "down", "drop"});
    if (personPicks)
        listKeys(kRightPanel, QStringList(picks.begin(), picks.end()));
    fillRounded(painter, kTally, 8, QColor(0xD9DBDB));
}

void GamePainter::paintCounts(Canvas& canvas, const Game& game, const Look& look) {
    const Status& status = game.status();
    if (canvas.exposes(kScoreLine))
        drawFittedText(canvas.painter(), kScoreLine.adjusted(8, 0, -8, 0),
                       status.over() ? tr("Final score: %1").arg(status.score)
                                     : tr("Level: %1  Score: %2").arg(game.level()).arg(status.score),
                       16, kInk, Qt::AlignLeft | Qt::AlignVCenter);
    //: %1 is the score that the other player made in the first game of a duel.
    if (canvas.exposes(kScoreLine) && game.mode().duel)
        drawFittedText(canvas.painter(), kScoreLine.adjusted(kScoreLine.width() * 0.55, 0, -8, 0),
                       look.scoreToBeat ? tr("To beat: %1").arg(*look.scoreToBeat) : tr("Duel: game 1 of 2"),
                       16, status.score > look.scoreToBeat.value_or(-1) ? kTeal : QColor(0xB3261E),
                       Qt::AlignRight | Qt::AlignVCenter);
    if (canvas.exposes(kTally))
        drawFittedText(canvas.painter(), kTally.adjusted(8, 0, -8, 0),
                       tr("Rows: %1").arg(game.rows()) + "\n\n" + tr("Pieces: %1").arg(game.pieces()), 15,
                       kInk);
}

void GamePainter::paintField(Canvas& canvas, const Game& game, const Look& look) {
    const auto paintBlock = [&](Square square, Shape shape) {
        canvas.sprite(
            {"block", static_cast<int>(shape)}, kField.topLeft() + cornerOf(square), kCellBounds,
            [shape](QPainter& painter) { drawBlock(painter, shape); }, game.status().over() ? 0.55 : 1);
    };
    for (int y = 0; y < kRows; ++y)
        for (int x = 0; x < kColumns; ++x)
            if (const std::optional<Shape> shape = game.field().at({x, y}).shape)
                paintBlock({x, y}, *shape);
    if (game.status().over())
        return;
    const Tetramino& piece = game.piece();
    if (look.shadow)
        for (const Square square : game.field().landing(piece).squares())
            canvas.sprite({"shadow", static_cast<int>(piece.shape)}, kField.topLeft() + cornerOf(square),
                          kCellBounds, [&](QPainter& painter) { drawShadow(painter, piece.shape); });
    for (const Square square : piece.squares())
        paintBlock(square, piece.shape);
}

} // namespace petka::tetris
