#pragma once

#include "common/paint/canvas.h"
#include "games/adventures/model/campaign/stage_round.h"
#include "games/adventures/view/campaign/darkness.h"
#include "games/adventures/view/campaign/locations.h"

namespace petka::adventures {

/// Paints the visible part of a map's floors, walls and furniture.
class Ground {
public:
    explicit Ground(const StageRound& round);
    /// Shows the whole map, secret rooms included. Of `plan` it needs only the rows, the terrain's size and
    /// the fields of the look.
    explicit Ground(const Plan& plan);

    void paint(Canvas& canvas, const Darkness& darkness) const;
    void draw(QPainter& painter, const QRect& tiles) const;

private:
    struct Furnishing {
        QRect tiles;
        char symbol;
    };

    /// Returns the map character to draw at `cell`: ' ' in an unopened secret room, '.' for a broken wall.
    char shownAt(Cell cell) const;
    bool isWall(Cell cell) const { return shownAt(cell) == '#' || shownAt(cell) == '%'; }
    void findFurniture();
    void paintSquare(Canvas& canvas, const QRect& tiles, const Darkness& darkness) const;
    void drawBase(const Sketch& sketch, Cell cell) const;
    void drawWall(const Sketch& sketch, Cell cell) const;
    void drawBeyond(const Sketch& sketch, Cell cell) const;
    void drawFurniture(const Sketch& sketch, const Furnishing& piece) const;

    const Plan* plan_;
    const LocationLook* look_;
    std::vector<std::string> shown_;
    std::vector<QRect> hidden_; ///< The tile bounds of each unopened secret room, plus a margin.
    std::vector<Furnishing> furniture_;
};

QRect tilesIn(const QRectF& area);

} // namespace petka::adventures
