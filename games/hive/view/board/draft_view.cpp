#include "games/hive/view/board/draft_view.h"

#include "common/paint/drawing.h"
#include "games/hive/model/shape.h"
#include "games/hive/view/board/board_painter.h"
#include "games/hive/view/board/guides.h"
#include "games/hive/view/board/special_art.h"

#include <QMouseEvent>

namespace petka::hive {

DraftView::DraftView()
    : Playfield(BoardPainter::kWorld, [this](Canvas& canvas) { paint(canvas); }),
      geometry_(kWholeGrid, BoardPainter::kCombArea, BoardPainter::kTrayRadius) {
    setFocusPolicy(Qt::StrongFocus);
}

void DraftView::display(const Level& level) {
    level_ = level;
    update();
}

void DraftView::setTools(CellKind brush, bool mirrors) {
    brush_ = brush;
    mirrors_ = mirrors;
    update();
}

CellType DraftView::paintFor(std::optional<Cell> cell) const {
    const CellType there = cell ? level_.comb.at(*cell) : CellType();
    if (there.kind != brush_)
        return {brush_};
    if (brush_ == CellKind::Chute)
        return {brush_, (there.arrow + 1) % kDirections};
    return {brush_ == CellKind::Plain ? CellKind::Hole : CellKind::Plain};
}

void DraftView::apply(CellType type, Cell cell) {
    const Comb before = level_.comb;
    setMirrored(level_.comb, cell, type, mirrors_ ? std::optional(kMirrorX) : std::nullopt);
    if (level_.comb == before)
        return;
    emit stroked(level_);
    update();
}

void DraftView::removeBee(int bee) {
    level_.bees.erase(level_.bees.begin() + bee);
    emit finished(level_);
}

bool DraftView::act(const QString& control) {
    const Cell cell = cursor_.value_or(Cell{kSide / 2 - 1, kSide / 2 - 1});
    if (const std::optional<QPoint> arrow = arrowOf(control)) {
        const Cell next{cell.row + arrow->y(), cell.column + arrow->x()};
        cursor_ = cursor_ && next.onGrid() ? next : cell;
    } else if (control == "drop") {
        cursor_ = cell;
        apply(paintFor(cell), cell);
        emit finished(level_);
    } else if (control == "return" && !level_.bees.empty()) {
        removeBee(static_cast<int>(level_.bees.size()) - 1);
    } else {
        return false;
    }
    update();
    return true;
}

// A fast pointer skips cells between two events, so every cell on the line between them is painted.
void DraftView::strokeTo(QPointF point) {
    const QLineF way(std::exchange(pointer_, point), point);
    const int parts = 1 + static_cast<int>(way.length() / (geometry_.radius() / 2));
    for (int part = 1; stroke_ && part <= parts; ++part)
        if (const std::optional<Cell> cell = geometry_.cellAt(way.pointAt(static_cast<double>(part) / parts)))
            apply(*stroke_, *cell);
    if (const std::optional<Cell> cell = geometry_.cellAt(point); std::exchange(cursor_, cell) != cell)
        update();
}

void DraftView::mousePressEvent(QMouseEvent* event) {
    pointer_ = viewport().toWorld(event->position());
    if (const std::optional<int> bee = BoardPainter::trayIndexAt(pointer_, level_)) {
        removeBee(*bee);
        return;
    }
    stroke_ = event->button() == Qt::RightButton ? CellType() : paintFor(geometry_.cellAt(pointer_));
    strokeTo(pointer_);
}

void DraftView::mouseMoveEvent(QMouseEvent* event) {
    // If a card opened during the stroke, the card received the button's release.
    if (event->buttons() == Qt::NoButton)
        mouseReleaseEvent(event);
    strokeTo(viewport().toWorld(event->position()));
    setCursor(BoardPainter::trayIndexAt(pointer_, level_) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void DraftView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(stroke_, {}))
        emit finished(level_);
}

void DraftView::paint(Canvas& canvas) const {
    const QRectF all = canvas.viewport().visible();
    const double radius = geometry_.radius();
    canvas.backdrop("grid", {}, all, [&](QPainter& painter) {
        painter.fillRect(all.adjusted(-2, -2, 2, 2), kCream);
        for (int bee = 0; bee < kMostBees; ++bee)
            drawSocket(painter, BoardPainter::trayPosition(bee), BoardPainter::kTrayRadius + 2);
        painter.setOpacity(0.45);
        for (const Cell cell : kWholeGrid)
            drawSocket(painter, geometry_.centreOf(cell), 0.86 * radius);
    });
    const QRectF bounds = squareAround({}, 1.4 * radius);
    for (int layer = 0; layer < kWaxLayers; ++layer)
        for (const Cell cell : level_.comb.cells())
            canvas.sprite({"wax", layer}, geometry_.centreOf(cell), bounds,
                          [&](QPainter& painter) { drawWax(painter, radius, layer); });
    for (const Cell cell : level_.comb.cells())
        canvas.sprite({"cell", level_.comb.at(cell).character()}, geometry_.centreOf(cell), bounds,
                      [&](QPainter& painter) {
                          drawEmptyCell(painter, radius);
                          drawSpecial(painter, level_.comb.at(cell), radius);
                      });
    if (mirrors_) {
        const double x = geometry_.centreOf(Cell::fromX(1, kMirrorX)).x();
        canvas.draw(all, [x](QPainter& painter) {
            painter.setPen(QPen(kBrown, 1.5, Qt::DashLine));
            painter.drawLine(QLineF(x, BoardPainter::kCombArea.top(), x, BoardPainter::kCombArea.bottom()));
        });
    }
    int index = 0;
    for (const Bee bee : level_.bees)
        canvas.sprite({"bee", bee.axes}, BoardPainter::trayPosition(index++), BoardPainter::kTrayRadius,
                      [&](QPainter& painter) { drawBee(painter, bee, BoardPainter::kTrayRadius); });
    if (cursor_)
        paintCursor(canvas, geometry_, *cursor_, roundPen(kBrown, 2.5));
}

} // namespace petka::hive
