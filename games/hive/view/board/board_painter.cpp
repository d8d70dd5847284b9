#include "games/hive/view/board/board_painter.h"

#include "common/paint/drawing.h"
#include "games/hive/view/board/guides.h"
#include "games/hive/view/board/special_art.h"

namespace petka::hive {
namespace {

constexpr double kLargestRadius = 56;
constexpr double kFillSeconds = 0.22;
constexpr double kSecondsPerCell = 0.06;
constexpr int kFillFrames = 10;

} // namespace

BoardPainter::BoardPainter(const Board& board, const Palette& palette)
    : board_(board), palette_(palette), geometry_(board.level().comb.cells(), kCombArea, kLargestRadius) {}

std::optional<int> BoardPainter::trayIndexAt(QPointF point, const Level& level) {
    for (int bee = 0; bee < std::ssize(level.bees); ++bee)
        if (hexagon(trayPosition(bee), kTrayRadius + 4).containsPoint(point, Qt::OddEvenFill))
            return bee;
    return {};
}

void BoardPainter::flowTo(const Board& board) {
    for (const Cell cell : board_.honey() - board.honey())
        changedAt_[cell.index()] = seconds_;
    settledAt_ = std::max(settledAt_, seconds_ + kFillSeconds);
    // Each new cell is animated along the route from the oldest bee that fills it.
    CellSet fresh = board.honey() - board_.honey();
    for (const Drop drop : board.drops()) {
        const QPointF source = geometry_.centreOf(drop.cell);
        if (!board_.slot(drop.cell).bee)
            effects_.ring(source, 0.6 * geometry_.radius(), 1.4 * geometry_.radius(), kOrange);
        const std::vector<Run> runs = board.runs(drop);
        for (const Cell cell : fresh) {
            const std::vector<Run> route = routeTo(runs, cell);
            if (route.empty() && cell != drop.cell)
                continue;
            double start = seconds_;
            for (const Run& run : route)
                start += run.cells().size() * kSecondsPerCell;
            changedAt_[cell.index()] = start;
            settledAt_ = std::max(settledAt_, start + kFillSeconds);
            fresh.remove(cell);
        }
    }
    if (board != board_)
        hint_.reset();
    board_ = board;
}

void BoardPainter::refuse(Cell cell) {
    effects_.floatText(geometry_.centreOf(cell), "×", 40, kWarning, Qt::white);
}

void BoardPainter::advance(double seconds) {
    seconds_ += seconds;
    effects_.advance(seconds);
}

void BoardPainter::paint(Canvas& canvas, const Hand& hand) const {
    const QRectF all = canvas.viewport().visible();
    const Level& level = board_.level();
    canvas.backdrop("comb", {}, all, [&](QPainter& painter) {
        painter.fillRect(all.adjusted(-2, -2, 2, 2), QColor(palette_.backdrop));
        drawComb(painter, level.comb.cells(), geometry_, palette_);
        for (int bee = 0; bee < std::ssize(level.bees); ++bee) {
            drawSocket(painter, trayPosition(bee), kTrayRadius + 2, palette_);
            drawFittedText(painter, squareAround(trayPosition(bee) + QPointF(-33, -39), 9),
                           QString::number(bee + 1), 12, 0x7D5E2E);
        }
    });
    const Flow preview = hand.bee && hand.cell ? board_.preview({*hand.bee, *hand.cell}) : Flow();
    for (const Cell cell : level.comb.cells())
        paintHoney(canvas, cell, preview.wetLarvae.empty() ? preview.honey : CellSet());
    paintSpecials(canvas, board_.wetLarvae() | preview.wetLarvae);
    paintMarks(canvas);
    for (const Drop drop : board_.drops())
        paintBee(canvas, drop.bee, geometry_.centreOf(drop.cell), geometry_.radius());
    paintGuides(canvas, hand);
    paintTray(canvas, hand);
    paintHand(canvas, hand);
    effects_.paint(canvas);
}

void BoardPainter::paintHoney(Canvas& canvas, Cell cell, const CellSet& preview) const {
    const double radius = geometry_.radius();
    const Slot::State state = board_.slot(cell, preview).state;
    const double done =
        canvas.reducedMotion()
            ? 1
            : easeOut((seconds_ - changedAt_[cell.index()].value_or(-kFillSeconds)) / kFillSeconds);
    const int frame = qRound(kFillFrames * (state == Slot::State::Honey ? done : 1 - done));
    if (frame > 0)
        canvas.sprite({"honey", frame}, geometry_.centreOf(cell), radius,
                      [&](QPainter& painter) { drawHoney(painter, radius * frame / kFillFrames); });
    if (state == Slot::State::Preview)
        canvas.sprite("preview", geometry_.centreOf(cell), radius,
                      [&](QPainter& painter) { drawPreview(painter, radius); });
}

void BoardPainter::paintSpecials(Canvas& canvas, const CellSet& wetLarvae) const {
    const double radius = geometry_.radius();
    for (const Cell cell : board_.level().comb.specials()) {
        const CellType type = board_.level().comb.at(cell);
        const bool wet = wetLarvae.has(cell);
        canvas.sprite({"special", type.character(), wet}, geometry_.centreOf(cell), radius,
                      [&](QPainter& painter) { drawSpecial(painter, type, radius, wet); });
    }
}

void BoardPainter::paintMarks(Canvas& canvas) const {
    const double radius = geometry_.radius();
    for (const Cell cell : board_.full() ? CellSet() : marks_.crosses | marks_.rings) {
        const bool ring = marks_.rings.has(cell);
        canvas.sprite({"pencil", ring}, geometry_.centreOf(cell), radius,
                      [&](QPainter& painter) { (ring ? drawPencilRing : drawPencilCross)(painter, radius); });
    }
}

void BoardPainter::paintGuides(Canvas& canvas, const Hand& hand) const {
    if (board_.full())
        return;
    canvas.draw(kWorld, [board = board_, geometry = geometry_, hint = hint_, hand](QPainter& painter) {
        for (const Drop drop : board.drops()) {
            if (!hand.bee && hand.cell == drop.cell && hand.inspecting)
                drawOwnHoney(painter, geometry, board, drop);
            drawWaysToLarvae(painter, geometry, board, drop);
        }
        if (hand.bee && hand.cell && board.takesBee(*hand.cell))
            drawWaysToLarvae(painter, geometry, board, {*hand.bee, *hand.cell});
        if (hint)
            drawReason(painter, geometry, *hint);
    });
}

void BoardPainter::paintTray(Canvas& canvas, const Hand& hand) const {
    for (int bee = 0; bee < std::ssize(board_.level().bees); ++bee)
        if (board_.inTray(bee) && hand.bee != bee)
            paintBee(canvas, bee, trayPosition(bee), kTrayRadius);
}

void BoardPainter::paintHand(Canvas& canvas, const Hand& hand) const {
    const double radius = geometry_.radius();
    if (hand.cell && !board_.full())
        paintCursor(canvas, geometry_, *hand.cell,
                    roundPen(withAlpha(kBrown, hand.pointer ? 0.45 : 1), hand.pointer ? 2.5 : 4));
    if (!hand.bee)
        return;
    // With the keyboard the bee hovers a little above its cell, so as not to look dropped.
    const QPointF above =
        hand.cell ? geometry_.centreOf(*hand.cell) - QPointF(0, 0.3 * radius) : trayPosition(*hand.bee);
    const QPointF at = hand.pointer.value_or(above);
    canvas.sprite("shadow", at + QPointF(0.1, 0.4) * radius, 0.4 * radius,
                  [&](QPainter& painter) { fillCircle(painter, {}, 0.4 * radius, QColor(74, 44, 8, 60)); });
    paintBee(canvas, *hand.bee, at, 1.1 * radius);
}

void BoardPainter::paintBee(Canvas& canvas, int bee, QPointF at, double radius) const {
    const Bee kind = board_.level().bees[bee];
    canvas.sprite({"bee", kind.axes, qRound(10 * radius)}, at, radius,
                  [&](QPainter& painter) { drawBee(painter, kind, radius); });
}

} // namespace petka::hive
