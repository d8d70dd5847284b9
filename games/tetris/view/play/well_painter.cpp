#include "games/tetris/view/play/well_painter.h"

#include "common/paint/drawing.h"
#include "common/paint/effects/light.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

using Bit = Particle::Shape;

/// After a clear the rows above wait for the sweep to pass, and then fall.
constexpr double kSweepSeconds = 0.18;
constexpr double kFallSeconds = 0.13;
constexpr double kThumpSeconds = 0.2;
constexpr double kThumpUnits = 3;
constexpr QRectF kOneCell(0, 0, kCell, kCell);

} // namespace

void WellPainter::flash(const QRectF& lit, const QColor& colour, double seconds) {
    effects_.animate(seconds,
                     [=](Canvas& canvas, double t) { canvas.fill(lit, withAlpha(colour, 0.75 * (1 - t))); });
}

void WellPainter::showTrail(const Tetramino& from, const Tetramino& to) {
    const QColor colour = blend(colourOf(to.shape, scene_.skin), Qt::white, 0.35);
    const double length = (to.corner.y - from.corner.y) * kCell;
    const std::array squares = to.squares();
    for (const Square square : squares) {
        const QRectF cell = cellAt(square);
        if (std::ranges::count(squares, Square{square.x, square.y + 1}) == 0)
            effects_.burst({cell.center().x(), cell.bottom()}, colour,
                           {.count = 3,
                            .speed = 170,
                            .size = 2.2,
                            .gravity = 500,
                            .seconds = 0.35,
                            .direction = {0, -1}});
        if (std::ranges::count(squares, Square{square.x, square.y - 1}) > 0)
            continue;
        effects_.animate(0.24, [=](Canvas& canvas, double t) {
            constexpr int kBands = 8;
            const double band = length * (1 - t * t) / kBands;
            for (int index = 0; index < kBands; ++index)
                canvas.fill({cell.left() + 1, cell.top() - (index + 1) * band, kCell - 2, band},
                            withAlpha(colour, 0.55 * (1 - t) * (kBands - index) / kBands));
        });
    }
}

Impact WellPainter::showLock(const Tetramino& piece) {
    const std::optional<Tetramino> from = std::exchange(dropped_, {});
    for (const Square square : piece.squares())
        flash(cellAt(square), Qt::white, 0.16);
    if (isPlain())
        return {};
    slideSeconds_ = 0;
    thumpSeconds_ = from ? kThumpSeconds : kThumpSeconds / 2;
    if (from)
        showTrail(*from, piece);
    return {.shake = from ? 0.2 : 0, .direction = {0, 1}};
}

// The model has removed the row already, so its blocks are taken from the field before and from the piece.
void WellPainter::sweep(int row, const Tetramino& piece, double delay) {
    for (int x = 0; x < before_.columns(); ++x) {
        const Block block = before_.at({x, row}).filled() ? before_.at({x, row}) : Block{piece.shape};
        const QRectF cell = cellAt({x, row});
        const Skin skin = scene_.skin;
        const double due =
            delay + 0.02 + kSweepSeconds * std::abs(x - piece.corner.x - 1) / before_.columns();
        effects_.animate(due, [=](Canvas& canvas, double t) {
            const Posed lit(canvas, {}, {.flash = 0.3 + 0.7 * t});
            paintBlock(canvas, cell.topLeft(), block, skin);
        });
        effects_.after(due, [=, colour = block.shape ? colourOf(*block.shape, skin)
                                                     : QColor(0xA3AAB0)](Effects& effects) {
            effects.flare(cell.center(), 11, colour);
            effects.burst(
                cell.center(), colour,
                {.shape = Bit::Scrap, .count = 3, .speed = 260, .size = 4.5, .gravity = 800, .seconds = 0.7});
        });
    }
}

void WellPainter::showFour(int topRow) {
    const QPointF at(area().center().x(), area().top() + std::clamp(topRow - 3, 4, 12) * kCell);
    flash(area(), QColor(0xFFF6D8), 0.14);
    effects_.animate(1.1, [at](Canvas& canvas, double t) {
        canvas.sprite(
            "rays", at, 130, [](QPainter& painter) { drawRays(painter, 130, withAlpha(kGold, 0.75)); },
            std::min({1.0, 10 * t, 2 * (1 - t)}));
    });
    effects_.ring(at, 30, 150, kGold);
    effects_.burst(at, kGold,
                   {.shape = Bit::Star, .count = 26, .speed = 720, .size = 8, .gravity = 260, .seconds = 1});
    const QString words = Words::tr("Four at once!");
    effects_.shout(at, words, 36 * std::min(1.0, 260 / textWidth(words, 36)), kGold);
}

Impact WellPainter::showClear(const Event& event) {
    const auto count = static_cast<int>(event.rows.size());
    showLock(event.piece);
    for (const int row : event.rows) {
        const QRectF band(cellAt({0, row}).topLeft(), QSizeF(area().width(), kCell));
        if (isPlain()) {
            flash(band, QColor(0xFFE680), 0.25);
            for (int x = 1; x < before_.columns(); x += 2)
                effects_.burst(cellAt({x, row}).center(), colourOf(kShapes[(x + row) % kShapes.size()]),
                               {.count = 3, .speed = 130, .size = 3.5, .gravity = 500});
        } else {
            sweep(row, event.piece, 0.015 * (event.rows.back() - row));
        }
    }
    if (isPlain())
        return {.excitement = 0.1 * count};
    displaced_ = {};
    for (int row = 0; row < kRows; ++row)
        if (const auto fallen =
                static_cast<int>(std::ranges::count_if(event.rows, [row](int gone) { return gone > row; }));
            fallen > 0 && std::ranges::count(event.rows, row) == 0)
            displaced_[row + fallen] = -fallen;
    slideSeconds_ = kSweepSeconds + kFallSeconds;
    if (count == 4)
        showFour(event.rows.front());
    return {.shake = count == 4 ? 1 : 0.17 * count + 0.1,
            .direction = {0, 1},
            .excitement = count == 4 ? 1 : 0.16 * count};
}

Impact WellPainter::show(const Event& event, const Well& well) {
    Impact impact;
    switch (event.kind) {
    case Event::Kind::Dropped: dropped_ = event.piece; return {};
    case Event::Kind::Locked:
    case Event::Kind::TakenBack: impact = showLock(event.piece); break;
    case Event::Kind::Cleared: impact = showClear(event); break;
    case Event::Kind::Rose:
        flash(area().adjusted(0, area().height() - event.count * kCell, 0, 0), QColor(0xFF5040), 0.3);
        displaced_.fill(event.count);
        slideSeconds_ = kFallSeconds;
        impact = {.shake = std::min(1.0, 0.4 + 0.2 * event.count), .direction = {0, -1}};
        break;
    case Event::Kind::Over: return {.shake = 1};
    default: return {};
    }
    before_ = well.field();
    return impact;
}

void WellPainter::advance(double seconds, const Well& well) {
    before_ = well.field();
    slideSeconds_ = std::max(0.0, slideSeconds_ - seconds);
    thumpSeconds_ = std::max(0.0, thumpSeconds_ - seconds);
}

void WellPainter::paint(Canvas& canvas, const Well& well, bool over) const {
    const Field& field = well.field();
    const Skin skin = scene_.skin;
    const double unfallen = canvas.reducedMotion() ? 0 : std::min(1.0, slideSeconds_ / kFallSeconds);
    const double thump =
        canvas.reducedMotion() ? 0 : kThumpUnits * std::pow(thumpSeconds_ / kThumpSeconds, 2);
    for (int y = field.top(); y < field.rows(); ++y) {
        const double lower = kCell * displaced_[y] * easeOut(unfallen);
        for (int x = 0; x < field.columns() && y * kCell + lower <= area().height() - kCell; ++x)
            if (field.at({x, y}).filled())
                paintBlock(canvas, cellAt({x, y}).topLeft() + QPointF(0, lower + thump), field.at({x, y}),
                           skin, over ? 0.55 : 1);
    }
    if (over)
        return;
    const Tetramino& piece = well.piece();
    if (scene_.look.shadow)
        for (const Square square : field.landing(piece).squares())
            canvas.sprite({"shadow", piece.shape}, cellAt(square).topLeft(), kOneCell,
                          [&](QPainter& painter) { drawShadow(painter, piece.shape, skin); });
    if (!isPlain())
        for (const Square square : piece.squares())
            paintGlow(canvas, cellAt(square).center(), 1.2 * kCell,
                      withAlpha(colourOf(piece.shape, skin), 0.4));
    for (const Square square : piece.squares())
        paintBlock(canvas, cellAt(square).topLeft(), {piece.shape}, skin);
}

} // namespace petka::tetris
