#include "games/hive/view/screens/dead_end_view.h"

#include "common/paint/sketch.h"
#include "games/hive/view/board/art.h"

#include <QBoxLayout>

namespace petka::hive {
namespace {

void drawDeadEnd(QPainter& painter, const DeadEnd& end, const Palette& palette) {
    const QRectF area = kPictureArea.adjusted(10, 6, -10, -6);
    const Comb& comb = end.board.level().comb;
    const CombGeometry geometry(comb.cells(), area, area.height());
    const double radius = geometry.radius();
    drawBoard(painter, area, end.board, palette);
    fillRing(painter, geometry.centreOf(end.from), 0.8 * radius, 1.15 * radius, kWarning);
    for (const Cell cell : comb.toFill() - end.board.honey()) {
        fillCircle(painter, geometry.centreOf(cell), 0.78 * radius, kWarning);
        Sketch(painter).cross(geometry.centreOf(cell), 0.33 * radius, Qt::white, 0.22 * radius);
    }
}

} // namespace

DeadEndView::DeadEndView() {
    setObjectName("dead-end");
    auto* column = makeLayout<QVBoxLayout>(this, 0);
    picture_->setFixedWidth(216);
    column->addWidget(picture_, 0, Qt::AlignHCenter);
    column->addWidget(makeParagraph(PHRASE("Hive", "A dead end: the crossed cells stay dry"), "small"));
    hide();
}

void DeadEndView::explain(const std::optional<Hint>& hint, const Palette& palette) {
    hint_ = hint;
    palette_ = palette;
    shown_.reset();
    if (hint && hint->makesDrop())
        for (const CellSet& cells : {hint->ruledOut, hint->board.occupied()})
            for (const Cell cell : cells)
                if (!shown_)
                    pointAt(cell);
    setVisible(shown_.has_value());
}

void DeadEndView::pointAt(Cell cell) {
    const std::optional<DeadEnd> end = hint_ ? deadEndOf(*hint_, cell) : std::nullopt;
    if (!end)
        return;
    shown_ = end;
    picture_->setPicture(
        [end = *end, palette = palette_](QPainter& painter) { drawDeadEnd(painter, end, palette); });
}

} // namespace petka::hive
