#include "games/hive/view/board/board_painter.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/hive/view/board/guides.h"
#include "games/hive/view/board/special_art.h"

#include <numbers>

namespace petka::hive {
namespace {

constexpr double kLargestRadius = 56;
constexpr double kFillSeconds = 0.34;
constexpr double kSecondsPerCell = 0.075;
constexpr int kFillFrames = 10;
constexpr double kFlightUnitsPerSecond = 1100;
constexpr double kLandingSeconds = 0.3;
constexpr double kDanceSeconds = 1.8;
/// A band of light crosses the honey once in this time.
constexpr double kShineSeconds = 3.3;

} // namespace

BoardPainter::BoardPainter(const Board& board, const Palette& palette, const std::optional<Drift>& drift)
    : board_(board), palette_(palette), drift_(drift),
      geometry_(board.level().comb.cells(), kCombArea, kLargestRadius) {}

std::optional<int> BoardPainter::trayIndexAt(QPointF point, const Level& level) {
    for (int bee = 0; bee < std::ssize(level.bees); ++bee)
        if (hexagon(trayPosition(bee), kTrayRadius + 4).containsPoint(point, Qt::OddEvenFill))
            return bee;
    return {};
}

QPointF BoardPainter::homeOf(int bee, const Board& board) const {
    const auto drop = std::ranges::find(board.drops(), bee, &Drop::bee);
    return drop == board.drops().end() ? trayPosition(bee) : geometry_.centreOf(drop->cell);
}

// With the keyboard the bee hovers a little above its cell, so as not to look dropped.
QPointF BoardPainter::heldAt(const Hand& hand) const {
    return hand.pointer.value_or(hand.cell
                                     ? geometry_.centreOf(*hand.cell) - QPointF(0, 0.3 * geometry_.radius())
                                     : trayPosition(hand.bee.value_or(0)));
}

void BoardPainter::launch(int bee, QPointF from, const Board& board) {
    const QPointF to = homeOf(bee, board);
    flights_[bee] = {from, seconds_, 0.07 + QLineF(from, to).length() / kFlightUnitsPerSecond};
    settledAt_ = std::max(settledAt_, seconds_ + flights_[bee].seconds + kLandingSeconds);
    if (!board.inTray(bee))
        effects_.after(flights_[bee].seconds, [to, radius = geometry_.radius()](Effects& effects) {
            effects.ring(to, 0.6 * radius, 1.4 * radius, Qt::white);
            effects.burst(to, QColor(0xFFC53D),
                          {.count = 8, .speed = 6 * radius, .size = radius / 10, .gravity = 500});
        });
}

/// Times the filling of those `fresh` cells that the drop's honey reaches, and removes them from `fresh`.
void BoardPainter::pour(const Board& board, Drop drop, CellSet& fresh) {
    const std::vector<Run> runs = board.runs(drop);
    const Flight& flight = flights_[drop.bee];
    for (const Cell cell : fresh) {
        const std::vector<Run> route = routeTo(runs, cell);
        if (route.empty() && cell != drop.cell)
            continue;
        double start = std::max(seconds_, flight.startedAt + flight.seconds);
        for (const Run& run : route)
            start += run.cells().size() * kSecondsPerCell;
        changedAt_[cell.index()] = start;
        source_[cell.index()] =
            route.empty() ? QPointF() : -polar(geometry_.radius(), 60 * route.front().direction);
        settledAt_ = std::max(settledAt_, start + kFillSeconds);
        fresh.remove(cell);
    }
}

void BoardPainter::flowTo(const Board& board, const Hand& hand) {
    stir();
    for (int bee = 0; bee < std::ssize(board.level().bees); ++bee)
        if (homeOf(bee, board) != homeOf(bee, board_))
            launch(bee, hand.bee == bee ? heldAt(hand) : homeOf(bee, board_), board);
    for (const Cell cell : board_.honey() - board.honey()) {
        changedAt_[cell.index()] = seconds_;
        source_[cell.index()] = {};
    }
    settledAt_ = std::max(settledAt_, seconds_ + kFillSeconds);
    // Each new cell is animated along the route from the oldest bee that fills it.
    CellSet fresh = board.honey() - board_.honey();
    for (const Drop drop : board.drops())
        pour(board, drop, fresh);
    if (board != board_) {
        hint_.reset();
        wonAt_.reset();
    }
    board_ = board;
}

void BoardPainter::celebrate() {
    const double wait = std::max(0.0, settledAt_ - seconds_ - kFillSeconds / 2);
    const QPointF middle = geometry_.bounds().center();
    wonAt_ = seconds_ + wait;
    settledAt_ = seconds_ + wait + kDanceSeconds;
    effects_.after(wait, [](Effects& effects) { effects.confetti(kWorld); });
    for (const Cell cell : board_.honey()) {
        const QPointF at = geometry_.centreOf(cell);
        effects_.after(wait + QLineF(middle, at).length() / 520,
                       [at, radius = geometry_.radius()](Effects& effects) {
                           effects.animate(0.4, [=](Canvas& canvas, double t) {
                               paintGlow(canvas, at, 1.3 * radius, QColor(0xFFFBE0), 1 - t);
                           });
                           effects.burst(at, Qt::white,
                                         {.shape = Particle::Shape::Star,
                                          .count = 1,
                                          .speed = 140,
                                          .size = 8,
                                          .seconds = 0.7,
                                          .direction = {0, -1}});
                       });
    }
}

void BoardPainter::refuse(Cell cell) {
    effects_.floatText(geometry_.centreOf(cell), "×", 40, kWarning, Qt::white);
}

void BoardPainter::advance(double seconds) {
    idleSeconds_ += resting() ? 0 : seconds;
    seconds_ += seconds;
    effects_.advance(seconds);
}

void BoardPainter::paintComb(Canvas& canvas) const {
    const Level& level = board_.level();
    const auto draw = [&](QPainter& painter) {
        for (const Cell cell : drift_ ? level.comb.cells() : CellSet())
            drawGlow(painter, geometry_.centreOf(cell) + QPointF(0.08, 0.22) * geometry_.radius(),
                     1.5 * geometry_.radius(), QColor(30, 20, 0, 190));
        drawComb(painter, level.comb.cells(), geometry_, palette_);
        for (int bee = 0; bee < std::ssize(level.bees); ++bee) {
            drawSocket(painter, trayPosition(bee), kTrayRadius + 2, palette_);
            const QPointF badge = trayPosition(bee) + QPointF(-31, -35);
            fillCircle(painter, badge, 9, QColor(palette_.socket));
            drawFittedText(painter, squareAround(badge, 9), QString::number(bee + 1), 12, 0x7D5E2E);
        }
    };
    const QRectF all = canvas.viewport().visible();
    if (drift_) {
        paintDrift(canvas, all, *drift_, idleSeconds_);
        canvas.sprite("comb", {}, all, draw);
        return;
    }
    canvas.backdrop("comb", {}, all, [&](QPainter& painter) {
        painter.fillRect(all.adjusted(-2, -2, 2, 2), QColor(palette_.backdrop));
        draw(painter);
    });
}

void BoardPainter::paintShine(Canvas& canvas) const {
    const double radius = geometry_.radius();
    const double front = 1500 * std::fmod(idleSeconds_ / kShineSeconds, 1) - 200;
    for (const Cell cell : canvas.reducedMotion() || moving() || resting() ? CellSet() : board_.honey()) {
        const QPointF at = geometry_.centreOf(cell);
        const double light = 1 - std::abs(at.x() + at.y() / 2 - front) / 90;
        if (light > 0)
            canvas.sprite(
                "shine", at, radius,
                [radius](QPainter& painter) {
                    drawGlow(painter, {}, 0.8 * radius, QColor(255, 246, 200, 150));
                    painter.fillPath(starPath(QPointF(-0.36, -0.4) * radius, 0.28 * radius, 0.06 * radius, 4),
                                     Qt::white);
                },
                light);
    }
}

void BoardPainter::paint(Canvas& canvas, const Hand& hand) const {
    const Level& level = board_.level();
    paintComb(canvas);
    const Flow preview = hand.bee && hand.cell ? board_.preview({*hand.bee, *hand.cell}) : Flow();
    for (const Cell cell : level.comb.cells())
        paintHoney(canvas, cell, preview.wetLarvae.empty() ? preview.honey : CellSet());
    paintShine(canvas);
    paintSpecials(canvas, board_.wetLarvae() | preview.wetLarvae);
    paintMarks(canvas);
    for (int bee = 0; bee < std::ssize(level.bees); ++bee)
        if (hand.bee != bee || !board_.inTray(bee))
            paintHomed(canvas, bee);
    paintGuides(canvas, hand);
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
    // Honey comes in as a thick tongue over the wall from the cell before, and then spreads.
    const QPointF source = source_[cell.index()];
    const QPointF at = geometry_.centreOf(cell) + source * (kFillFrames - frame) / kFillFrames;
    if (frame > 0 && frame < kFillFrames && !source.isNull())
        canvas.draw(squareAround(geometry_.centreOf(cell) + source / 2, 1.4 * radius),
                    [from = geometry_.centreOf(cell) + 1.25 * source, at,
                     width = 0.62 * radius * std::min(1.0, 3 * (1 - done))](QPainter& painter) {
                        Sketch(painter).line({from, at}, 0xD46A00, width);
                        Sketch(painter).line({from, at}, 0xFAA00C, 0.8 * width);
                    });
    if (frame > 0)
        canvas.sprite({"honey", frame}, at, radius,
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
    const bool inspects = !hand.bee && hand.cell && hand.inspecting && board_.occupied().has(*hand.cell);
    const bool wets = !board_.wetLarvae().empty() ||
                      (hand.bee && hand.cell && !board_.preview({*hand.bee, *hand.cell}).wetLarvae.empty());
    // An uncached drawing is painted again in every frame, so it is left out whenever it would be empty.
    if (board_.full() || (!inspects && !wets && !hint_))
        return;
    canvas.draw(kWorld,
                [board = board_, geometry = geometry_, hint = hint_, hand, inspects](QPainter& painter) {
                    for (const Drop drop : board.drops()) {
                        if (inspects && hand.cell == drop.cell)
                            drawOwnHoney(painter, geometry, board, drop);
                        drawWaysToLarvae(painter, geometry, board, drop);
                    }
                    if (hand.bee && hand.cell && board.takesBee(*hand.cell))
                        drawWaysToLarvae(painter, geometry, board, {*hand.bee, *hand.cell});
                    if (hint)
                        drawReason(painter, geometry, *hint);
                });
}

void BoardPainter::paintHomed(Canvas& canvas, int bee) const {
    const bool inTray = board_.inTray(bee);
    const double radius = inTray ? kTrayRadius : geometry_.radius();
    const QPointF home = homeOf(bee, board_);
    const Flight& flight = flights_[bee];
    const double landed = seconds_ - flight.startedAt - flight.seconds;
    const double dance = (seconds_ - wonAt_.value_or(-kDanceSeconds)) / kDanceSeconds;
    const bool dances = dance > 0 && dance < 1;
    Posture posture;
    if (landed < 0) {
        const double left = -landed / flight.seconds;
        const QPointF way = flight.from - home;
        posture.offset =
            way * left * left - QPointF(0, 0.15 * std::abs(way.x()) * std::sin(std::numbers::pi * left));
    } else if (landed < kLandingSeconds) {
        const double squash = 0.3 * spring(landed / kLandingSeconds);
        posture.stretch = {1 + squash, 1 - squash};
    } else if (dances) {
        const double height = std::sin(std::numbers::pi * dance);
        posture.offset =
            polar(0.9 * radius * height, 720 * dance + 90 * bee) - QPointF(0, 0.5 * radius * height);
        posture.stretch *= 1 + 0.45 * height;
    } else if (inTray) {
        posture.offset.ry() = 2.5 * std::sin(3 * idleSeconds_ + 1.3 * bee);
    }
    const Posed posed(canvas, home, posture);
    paintBee(canvas, bee, home, radius, inTray || dances || landed < 0);
}

void BoardPainter::paintHand(Canvas& canvas, const Hand& hand) const {
    const double radius = geometry_.radius();
    if (hand.cell && !board_.full())
        paintCursor(canvas, geometry_, *hand.cell,
                    roundPen(withAlpha(kBrown, hand.pointer ? 0.45 : 1), hand.pointer ? 2.5 : 4));
    if (!hand.bee)
        return;
    const QPointF at = heldAt(hand);
    paintSoftShadow(canvas, at + QPointF(0.1, 0.45) * radius, 0.55 * radius, 0.45 * radius);
    paintBee(canvas, *hand.bee, at + QPointF(0, 2 * sway(canvas, 7 * idleSeconds_)), 1.1 * radius, true);
}

void BoardPainter::paintBee(Canvas& canvas, int bee, QPointF at, double radius, bool flying) const {
    const Bee kind = board_.level().bees[bee];
    const Flutter flutter{flying && !resting() && sway(canvas, 44 * idleSeconds_ + bee) > 0,
                          !resting() && blinks(canvas, idleSeconds_, bee)};
    canvas.sprite(
        {"bee", kind.axes, qRound(10 * radius), (flutter.wingsDown ? 1 : 0) + (flutter.eyesShut ? 2 : 0)}, at,
        radius, [&](QPainter& painter) { drawBee(painter, kind, radius, flutter); });
}

} // namespace petka::hive
