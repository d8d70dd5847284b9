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

    void display(const Level& level);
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
    enum class Brush { None, Wax, Eraser };

    void strokeTo(QPointF point);
    void apply(Brush brush, Cell cell);
    void removeBee(int bee);
    void paint(Canvas& canvas) const;

    CombGeometry geometry_;
    Level level_;
    Brush brush_ = Brush::None;
    QPointF pointer_;
    std::optional<Cell> cursor_;
};

} // namespace petka::hive
