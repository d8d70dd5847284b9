#pragma once

#include "app/shell/workshop/workbench.h"
#include "common/round/trial.h"

#include <QAbstractScrollArea>

namespace petka::workshop {

/// Shows the layer that is being edited, in the game's own art, and can be zoomed and scrolled. After a
/// stroke only the cells round it are drawn again.
class MapView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MapView(const Workbench& bench);

    /// Zooms in by this many steps, or out if it is negative, keeping `cell` where it is on the screen.
    void zoom(int steps, std::optional<Cell> cell = {});
    void showTrail(Trail trail);
    /// Scrolls the cell into view.
    void reveal(Cell cell);

    /// Returns the cell under a point of the viewport. It may lie outside the grid.
    Cell cellAt(QPointF point) const;
    /// Returns the cell's square in the viewport.
    QRectF squareOf(Cell cell) const;

protected:
    /// Paints the marks of the tool in use, in the viewport's pixels.
    virtual void paintMarks(QPainter& painter) = 0;
    void outline(QPainter& painter, const QRectF& area, const QColor& colour) const;
    void redrawAll();
    Extent extent() const { return extent_; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }
    void scrollContentsBy(int /*dx*/, int /*dy*/) override { redrawAll(); }

private:
    void fit();
    /// Returns the position of the map's top left corner, in device pixels.
    QPoint origin() const;
    QTransform toDevice() const;
    void redrawChanges(const Grid& before);
    void draw(const QRect& cells);
    void paintTrail(QPainter& painter) const;
    void paintFault(QPainter& painter) const;

    const Workbench& bench_;
    Extent extent_;
    int zoomSteps_ = 0;
    int cellPixels_ = 1; ///< The side of a cell in device pixels, which is whole so that no seams show.
    QImage backdrop_;    ///< Null while all has to be drawn again.
    QImage picture_;
    Trail trail_;
};

} // namespace petka::workshop
