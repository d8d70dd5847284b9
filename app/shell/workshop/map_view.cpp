#include "app/shell/workshop/map_view.h"

#include "common/paint/sketch.h"
#include "common/paint/viewport.h"
#include "common/widgets/zoom.h"

#include <QScrollBar>
#include <QtMath>

namespace petka::workshop {

namespace {

constexpr double kZoomPerStep = 1.5;
constexpr double kLargestCellPixels = 72;
/// A cell's art, and the dressing of walls, reach this many cells further.
constexpr int kArtReachCells = 2;

QRect rectOf(Cell cell) {
    return {cell.column, cell.row, 1, 1};
}

} // namespace

MapView::MapView(const Workbench& bench) : bench_(bench), extent_(bench.grid().extent()) {
    setFrameShape(QFrame::NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setStyleSheet(
        "QScrollBar { background: #C9A36B; } QScrollBar:vertical { width: 18px; } QScrollBar:horizontal { height: 18px; }"
        "QScrollBar::handle { background: #FFFAEE; border-radius: 6px; margin: 2px; min-width: 14px; min-height: 14px; }"
        "QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }");
    connect(&bench, &Workbench::painted, this, &MapView::redrawChanges);
    connect(&bench, &Workbench::replaced, this, &MapView::fit);
    connect(&bench, &Workbench::checked, viewport(), qOverload<>(&QWidget::update));
}

void MapView::fit() {
    const double ratio = devicePixelRatioF();
    extent_ = bench_.grid().extent();
    const QSize cells = QSize(extent_.columns, extent_.rows).grownBy(bench_.kit().scenery);
    const QSizeF room = QSizeF(size()) * ratio;
    const double largest = kLargestCellPixels * zoomOf(*this) * ratio;
    const double fitting =
        std::clamp(std::min(room.width() / cells.width(), room.height() / cells.height()), 1.0, largest);
    zoomSteps_ =
        std::clamp(zoomSteps_, 0, static_cast<int>(std::log(largest / fitting) / std::log(kZoomPerStep)));
    cellPixels_ = static_cast<int>(fitting * std::pow(kZoomPerStep, zoomSteps_));
    const QSize shown = zoomSteps_ == 0 ? cells * cellPixels_ : viewport()->size() * ratio;
    for (const auto& [bar, whole, part] : {std::tuple{horizontalScrollBar(), cells.width(), shown.width()},
                                           {verticalScrollBar(), cells.height(), shown.height()}}) {
        bar->setRange(0, std::max(0, whole * cellPixels_ - part));
        bar->setPageStep(part);
        bar->setSingleStep(cellPixels_);
    }
    redrawAll();
}

void MapView::zoom(int steps, std::optional<Cell> cell) {
    const Cell anchor = cell.value_or(cellAt(viewport()->rect().center()));
    const QPointF before = squareOf(anchor).center();
    zoomSteps_ += steps;
    fit();
    const QPoint shift = ((squareOf(anchor).center() - before) * devicePixelRatioF()).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
}

void MapView::reveal(Cell cell) {
    const QRectF square = squareOf(cell);
    const auto scroll = [this](QScrollBar* bar, double from, double to, int length) {
        bar->setValue(bar->value() +
                      qRound(devicePixelRatioF() * (std::min(0.0, from) + std::max(0.0, to - length))));
    };
    scroll(horizontalScrollBar(), square.left(), square.right(), viewport()->width());
    scroll(verticalScrollBar(), square.top(), square.bottom(), viewport()->height());
}

void MapView::showTrail(Trail trail) {
    trail_ = std::move(trail);
    viewport()->update();
}

QPoint MapView::origin() const {
    const QMargins scenery = bench_.kit().scenery;
    const QSize spare = viewport()->size() * devicePixelRatioF() -
                        QSize(extent_.columns, extent_.rows).grownBy(scenery) * cellPixels_;
    return QPoint(spare.width() >= 0 ? spare.width() / 2 : -horizontalScrollBar()->value(),
                  spare.height() >= 0 ? spare.height() / 2 : -verticalScrollBar()->value()) +
           QPoint(scenery.left(), scenery.top()) * cellPixels_;
}

QTransform MapView::toDevice() const {
    const double scale = 1.0 * cellPixels_ / bench_.kit().map.cellUnits;
    return QTransform::fromTranslate(origin().x(), origin().y()).scale(scale, scale);
}

Cell MapView::cellAt(QPointF point) const {
    const QPointF cell = (point * devicePixelRatioF() - origin()) / cellPixels_;
    return {qFloor(cell.x()), qFloor(cell.y())};
}

QRectF MapView::squareOf(Cell cell) const {
    return {QPointF(origin() + QPoint(cell.column, cell.row) * cellPixels_) / devicePixelRatioF(),
            QSizeF(cellPixels_, cellPixels_) / devicePixelRatioF()};
}

void MapView::redrawAll() {
    backdrop_ = {};
    viewport()->update();
}

// The halves of the map are redrawn apart, since a mirrored stroke changes both and little between them.
void MapView::redrawChanges(const Grid& before) {
    if (backdrop_.isNull())
        return;
    const Grid now = bench_.grid();
    std::array<QRect, 2> halves;
    for (const Cell cell : now.cells()) {
        if (now.at(cell) == before.at(cell))
            continue;
        QRect& half = halves[2 * cell.column / now.columns()];
        for (const Grid* grid : {&before, &now})
            if (bench_.kit().joining.find(grid->at(cell)) != std::string_view::npos &&
                !half.contains(rectOf(cell)))
                for (const Cell part : grid->groupAt(cell))
                    half |= rectOf(part);
        half |= rectOf(cell);
    }
    for (const QRect& half : halves)
        if (!half.isEmpty())
            draw(half.adjusted(-kArtReachCells, -kArtReachCells, kArtReachCells, kArtReachCells));
    viewport()->update();
}

void MapView::draw(const QRect& cells) {
    const Kit& kit = bench_.kit();
    const QRect pixels =
        QRect(origin() + cells.topLeft() * cellPixels_, cells.size() * cellPixels_) & picture_.rect();
    if (pixels.isEmpty())
        return;
    QPainter painter(&picture_);
    painter.drawImage(pixels.topLeft(), backdrop_, pixels);
    painter.setClipRect(pixels);
    {
        const Placed apart(painter, {});
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setTransform(toDevice());
        kit.drawCells(painter, bench_.document(), bench_.layer(), cells);
    }
    const QRect map(origin(), QSize(extent_.columns, extent_.rows) * cellPixels_);
    const QColor ruling(128, 128, 140, cellPixels_ < 12 ? 0 : 46);
    for (int column = 0; column <= extent_.columns; ++column)
        painter.fillRect(map.left() + column * cellPixels_, map.top(), 1, map.height(), ruling);
    for (int row = 0; row <= extent_.rows; ++row)
        painter.fillRect(map.left(), map.top() + row * cellPixels_, map.width(), 1, ruling);
}

// A long trail has thousands of dots, so they are copies of one picture.
void MapView::paintTrail(QPainter& painter) const {
    if (trail_.points().empty())
        return;
    const double ratio = devicePixelRatioF();
    const double radius = 2.4 * zoomOf(*this);
    const auto drawDot = [](QPainter& artist, QPointF at, double size) {
        Sketch(artist, kOutline, size / 2.5).disc(at, size, QColor(0xFFE14A));
    };
    const QRectF bounds = squareAround({}, qCeil(1.4 * radius * ratio));
    QPixmap dot = renderIcon(bounds.size().toSize(),
                             [&](QPainter& artist) { drawDot(artist, -bounds.topLeft(), radius * ratio); });
    dot.setDevicePixelRatio(ratio);
    const QTransform toViewport = toDevice() * QTransform::fromScale(1 / ratio, 1 / ratio);
    for (QPointF last; const Vec point : trail_.points()) {
        if (const QPointF at = toViewport.map(toPoint(point)); QLineF(last, at).length() >= 3.5 * radius) {
            painter.drawPixmap((at + bounds.topLeft() / ratio).toPoint(), dot);
            last = at;
        }
    }
    drawDot(painter, toViewport.map(toPoint(trail_.points().back())), 2.4 * radius);
}

void MapView::outline(QPainter& painter, const QRectF& area, const QColor& colour) const {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [pen, width] : {std::pair{kOutline, 4.5}, {colour, 2.5}}) {
        painter.setPen(roundPen(pen, width * zoomOf(*this)));
        painter.drawRoundedRect(area, 3, 3);
    }
}

// A fault with no column marks its whole row.
void MapView::paintFault(QPainter& painter) const {
    const std::optional<StageError>& fault = bench_.fault();
    const std::optional<Document::Spot> spot = bench_.faultSpot();
    if (!fault || !spot || spot->layer != bench_.layer() || spot->row < 0)
        return;
    const int column = fault->position().column - 1;
    const QRectF area = squareOf({std::max(0, column), spot->row}) |
                        squareOf({column < 0 ? extent_.columns - 1 : column, spot->row});
    const double zoom = zoomOf(*this);
    outline(painter, area.adjusted(-2 * zoom, -2 * zoom, 2 * zoom, 2 * zoom), QColor(0xFF4A3D));
    const QPointF corner = area.topRight() + QPointF(5, -5) * zoom;
    Sketch(painter, Qt::white, 2 * zoom).disc(corner, 10 * zoom, kRedInk);
    painter.fillPath(textPath(corner, "!", 15 * zoom), Qt::white);
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = viewport()->size() * devicePixelRatioF();
    if (backdrop_.size() != pixels && !pixels.isEmpty()) {
        backdrop_ = QImage(pixels, QImage::Format_RGB32);
        picture_ = QImage(pixels, QImage::Format_RGB32);
        QPainter artist(&backdrop_);
        artist.setRenderHint(QPainter::Antialiasing);
        artist.setPen(Qt::NoPen);
        artist.setTransform(toDevice());
        bench_.kit().drawBackdrop(
            artist, bench_.document(),
            toDevice().inverted().mapRect(QRectF(backdrop_.rect().adjusted(-1, -1, 1, 1))));
        artist.end();
        draw(rectOf(cellAt({0, 0})) | rectOf(cellAt(QPointF(viewport()->width(), viewport()->height()))));
    }
    QPainter painter(viewport());
    painter.drawImage(viewport()->rect(), picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrail(painter);
    paintMarks(painter);
    paintFault(painter);
}

} // namespace petka::workshop
