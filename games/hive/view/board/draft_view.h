#pragma once

#include "common/paint/playfield.h"
#include "games/hive/model/level.h"
#include "games/hive/view/board/comb_geometry.h"

namespace petka::hive {

/// The editor's grid and tray. It turns strokes and keys into changed levels, and shows whatever it is given.
class DraftView : public Playfield {
    Q_OBJECT

public:
    DraftView();

    /// The line about which strokes are mirrored, in half cells.
    static constexpr int kMirrorX = kSide - 1;

    void display(const Level& level);
    void setTools(CellKind brush, bool mirrors);
    /// Acts on one of the game's controls; false if it is none of the grid's.
    bool act(const QString& control);

    const CombGeometry& geometry() const { return geometry_; }

signals:
    /// For each cell on the way.
    void stroked(const petka::hive::Level& level);
    /// Once for each change that can be undone.
    void finished(const petka::hive::Level& level);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// What a press on this cell paints. On one of the brush's own kind it turns a chute, erases a plain
    /// cell, and makes any other plain.
    CellType paintFor(std::optional<Cell> cell) const;
    void strokeTo(QPointF point);
    void apply(CellType type, Cell cell);
    void removeBee(int bee);
    void paint(Canvas& canvas) const;

    CombGeometry geometry_;
    Level level_;
    CellKind brush_ = CellKind::Plain;
    bool mirrors_ = false;
    std::optional<CellType> stroke_; ///< what is being painted
    QPointF pointer_;
    std::optional<Cell> cursor_;
};

} // namespace petka::hive
