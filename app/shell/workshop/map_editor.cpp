#include "app/shell/workshop/map_editor.h"

#include "common/input/pad_keys.h"
#include "common/paint/sketch.h"
#include "common/widgets/zoom.h"

namespace petka::workshop {

namespace {

/// Returns the key that the event stands for on the map: Space draws, and Delete erases.
int keyOnMap(const QKeyEvent& event) {
    const std::optional<PadKey> pad = padKeyOf(event);
    if ((pad && pad->button == PadButton::A) || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return Qt::Key_Space;
    return (pad && pad->button == PadButton::X) || event.key() == Qt::Key_Backspace ? Qt::Key_Delete
                                                                                    : event.key();
}

} // namespace

MapEditor::MapEditor(Workbench& bench)
    : MapView(bench), bench_(bench), cursor_{extent().columns / 2, extent().rows / 2} {
    setObjectName("map");
    setSpokenName(this, PHRASE("Stages", "Map"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::CrossCursor);
    connect(&bench, &Workbench::replaced, this, [this] { stroke_.reset(); });
}

void MapEditor::setMirrored(bool mirrored) {
    mirrored_ = mirrored;
    viewport()->update();
}

void MapEditor::paintWith(Tool tool, const std::vector<Cell>& cells) {
    const MapRules& rules = bench_.kit().map;
    const Brush eraser{{rules.ground}, {}};
    const bool erases = tool == Tool::Eraser;
    const bool mirrored = mirrored_ && (erases || !brush_->stamps);
    if (!bench_.paint(erases ? eraser : *brush_, [&](Grid& grid, char symbol) {
            paintCells(grid, rules, cells, {symbol, mirrored, erases});
        }))
        emit outOfDigits();
}

// A thing that a map has once, or that is stamped, is put down as by the pencil whatever the tool.
void MapEditor::beginStroke(Tool tool) {
    endStroke();
    const bool isSolitary =
        brush_->stamps ||
        (!brush_->allocate && bench_.kit().map.singles.find(brush_->id) != std::string_view::npos);
    if (isSolitary && (tool == Tool::Rectangle || tool == Tool::Fill))
        tool = Tool::Pencil;
    stroke_ = Stroke{tool, cursor_};
    if (tool == Tool::Pencil || tool == Tool::Eraser)
        paintWith(tool, {cursor_});
    else if (tool == Tool::Fill)
        paintWith(tool, bench_.grid().groupAt(cursor_));
    viewport()->update();
}

void MapEditor::moveCursor(Cell cell) {
    const Cell from = std::exchange(cursor_, cell);
    if (from != cell && stroke_ &&
        (stroke_->tool == Tool::Eraser || (stroke_->tool == Tool::Pencil && !brush_->stamps)))
        paintWith(stroke_->tool, lineBetween(from, cell));
    if (from != cell || usesKeys_)
        viewport()->update();
}

void MapEditor::endStroke() {
    const std::optional<Stroke> stroke = std::exchange(stroke_, {});
    if (!stroke)
        return;
    const MapRules& rules = bench_.kit().map;
    if (stroke->tool == Tool::Rectangle)
        paintWith(Tool::Rectangle, rectangleBetween(stroke->first, cursor_));
    else if (stroke->tool == Tool::Move)
        bench_.paint({{rules.ground}, {}},
                     [&](Grid& grid, char /*symbol*/) { moveLoad(grid, rules, stroke->first, cursor_); });
    bench_.commit();
    if (brush_->stamps) // A stamp, such as a portal, can change the look of cells far away.
        redrawAll();
    viewport()->update();
}

void MapEditor::paintMarks(QPainter& painter) {
    const Grid grid = bench_.grid();
    if (mirrored_) {
        const QRectF map = squareOf({0, 0}) | squareOf({grid.columns() - 1, grid.rows() - 1});
        for (const auto& [colour, style] :
             {std::pair{kOutline, Qt::SolidLine}, {QColor(Qt::white), Qt::DashLine}}) {
            painter.setPen(QPen(colour, 2 * zoomOf(*this), style));
            painter.drawLine(QLineF(map.center().x(), map.top(), map.center().x(), map.bottom()));
        }
    }
    QRectF area = squareOf(cursor_);
    if (stroke_ && stroke_->tool == Tool::Rectangle)
        area |= squareOf(stroke_->first);
    if (stroke_ && stroke_->tool == Tool::Move)
        for (const Cell cell : loadAt(grid, bench_.kit().map, stroke_->first))
            area |= squareOf({cell.column + cursor_.column - stroke_->first.column,
                              cell.row + cursor_.row - stroke_->first.row});
    if (stroke_ || (grid.contains(cursor_) && (usesKeys_ ? hasFocus() : viewport()->underMouse())))
        outline(painter, area, Qt::white);
}

void MapEditor::mousePressEvent(QMouseEvent* event) {
    endStroke();
    usesKeys_ = false;
    cursor_ = cellAt(event->position());
    beginStroke(event->button() == Qt::RightButton ? Tool::Eraser : tool_);
}

void MapEditor::mouseMoveEvent(QMouseEvent* event) {
    // If a card opened during the stroke, the card has received the button's release.
    if (event->buttons() == Qt::NoButton)
        endStroke();
    usesKeys_ = false;
    moveCursor(cellAt(event->position()));
}

void MapEditor::wheelEvent(QWheelEvent* event) {
    wheelEighths_ += event->angleDelta().y();
    if (const int steps = wheelEighths_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelEighths_ = 0;
        zoom(steps, cellAt(event->position()));
    }
}

// An arrow at the map's edge goes to the screen, which moves the focus. A held arrow stops at the edge.
void MapEditor::keyPressEvent(QKeyEvent* event) {
    const int key = keyOnMap(*event);
    const std::map<int, Cell> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const Cell inside{std::clamp(cursor_.column, 0, extent().columns - 1),
                      std::clamp(cursor_.row, 0, extent().rows - 1)};
    if (const auto arrow = arrows.find(key); arrow != arrows.end()) {
        const Cell next{inside.column + arrow->second.column, inside.row + arrow->second.row};
        const bool stays = bench_.grid().contains(next);
        if (!std::exchange(usesKeys_, true))
            emit keysTakenUp(padKeyOf(*event).has_value());
        moveCursor(stays ? next : inside);
        reveal(cursor_);
        event->setAccepted(stays || stroke_ || event->isAutoRepeat());
    } else if (key == Qt::Key_Space || key == Qt::Key_Delete) {
        usesKeys_ = true;
        moveCursor(inside);
        if (!event->isAutoRepeat())
            beginStroke(key == Qt::Key_Delete ? Tool::Eraser : tool_);
    } else if (key == Qt::Key_Escape && usesKeys_) {
        emit leaveRequested();
    } else {
        event->ignore();
    }
}

void MapEditor::keyReleaseEvent(QKeyEvent* event) {
    if (const int key = keyOnMap(*event);
        !event->isAutoRepeat() && (key == Qt::Key_Space || key == Qt::Key_Delete))
        endStroke();
}

void MapEditor::focusInEvent(QFocusEvent* event) {
    usesKeys_ =
        usesKeys_ || event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    viewport()->update();
}

void MapEditor::focusOutEvent(QFocusEvent* /*event*/) {
    endStroke();
    viewport()->update();
}

} // namespace petka::workshop
