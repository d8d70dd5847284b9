#pragma once

#include "common/ui/stage.h"
#include "games/hive/model/level.h"
#include "games/hive/view/comb_geometry.h"

namespace petka::hive {

/// The editor's grid and tray. It turns strokes and keys into changed levels, and shows whatever it is given.
class DraftView : public Stage {
public:
    struct Listener {
        std::function<void(const Level&)> stroked;  ///< for each cell on the way
        std::function<void(const Level&)> finished; ///< once for each change that can be undone
    };

    explicit DraftView(Listener listener);

    void display(const Level& level);
    /// Acts on one of the game's controls; false if it is none of the grid's.
    bool act(const QString& control);

    const CombGeometry& geometry() const { return geometry_; }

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

    Listener listener_;
    CombGeometry geometry_;
    Level level_;
    Brush brush_ = Brush::None;
    QPointF pointer_;
    std::optional<Cell> cursor_;
};

} // namespace petka::hive
