#pragma once

#include "common/paint/playfield.h"
#include "games/hive/model/level.h"
#include "games/hive/view/board/comb_geometry.h"

namespace petka::hive {

/// The editor's grid and row of bees, which shows a level and turns mouse strokes and keys into edits of it.
class DraftView : public Playfield {
    Q_OBJECT

public:
    DraftView();

    /// The `Cell::x()`, in half cells, of the vertical line about which strokes are mirrored.
    static constexpr int kMirrorX = kSide - 1;

    void display(const Level& level);
    void setTools(CellKind brush, bool mirrors);
    /// Handles a key's action, such as "left" or "drop". Returns false if it does not apply to the grid.
    bool act(const QString& control);

    std::optional<Cell> cursorCell() const { return cursor_; }
    const CombGeometry& geometry() const { return geometry_; }

signals:
    /// Emitted for each cell that a stroke changes.
    void stroked(const petka::hive::Level& level);
    /// Emitted at the end of each stroke or other edit, even if `level` has not changed.
    void finished(const petka::hive::Level& level);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The cell type that a press on `cell` paints: normally the brush's kind. If the cell has that kind
    /// already, a chute is rotated, a plain cell is erased, and any other cell becomes plain.
    CellType paintFor(std::optional<Cell> cell) const;
    void strokeTo(QPointF point);
    void apply(CellType type, Cell cell);
    void removeBee(int bee);
    void paint(Canvas& canvas) const;

    CombGeometry geometry_;
    Level level_;
    CellKind brush_ = CellKind::Plain;
    bool mirrors_ = false;
    std::optional<CellType> stroke_; ///< The type that the current stroke paints, if any.
    QPointF pointer_;
    std::optional<Cell> cursor_;
};

} // namespace petka::hive
