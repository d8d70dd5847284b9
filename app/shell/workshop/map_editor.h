#pragma once

#include "app/shell/workshop/map_view.h"

namespace petka::workshop {

enum class Tool { Pencil, Rectangle, Fill, Move, Eraser };

/// A MapView on which the mouse, the keys or a pad make strokes. A key or a pad's button is held like the
/// mouse's.
class MapEditor : public MapView {
    Q_OBJECT

public:
    explicit MapEditor(Workbench& bench);

    void setBrush(const Brush& brush) { brush_ = &brush; }
    void setTool(Tool tool) { tool_ = tool; }
    void setMirrored(bool mirrored);

signals:
    /// The brush needs a digit, and the map has none left.
    void outOfDigits();
    /// The player has asked to leave the map for the buttons round it.
    void leaveRequested();
    /// The player has begun to move the cursor with the keys, or with a pad.
    void keysTakenUp(bool onPad);

protected:
    void paintMarks(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { endStroke(); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Stroke {
        Tool tool;
        Cell first;
    };

    void beginStroke(Tool tool);
    void moveCursor(Cell cell);
    void endStroke();
    void paintWith(Tool tool, const std::vector<Cell>& cells);

    Workbench& bench_;
    const Brush* brush_ = &bench_.kit().brushes.front();
    Tool tool_ = Tool::Pencil;
    bool mirrored_ = false;
    Cell cursor_;
    bool usesKeys_ = false; ///< The cursor was last moved by a key or a pad.
    std::optional<Stroke> stroke_;
    int wheelEighths_ = 0; ///< The turn of the wheel that has not made a step of zoom yet.
};

} // namespace petka::workshop
