#pragma once

#include "common/paint/canvas.h"
#include "games/adventures/model/campaign/stage_round.h"
#include "games/adventures/view/campaign/darkness.h"
#include "games/adventures/view/campaign/places.h"

namespace petka::adventures {

/// Paints what never moves on a stage's map: floors, walls and furniture. It is drawn in squares of a few
/// tiles, each of which is cached, so a map of any size costs only what is in sight.
class Ground {
public:
    explicit Ground(const StageRound& round);

    void paint(Canvas& canvas, const Darkness& darkness) const;

private:
    struct Standing {
        QRect tiles;
        char symbol;
    };

    /// As it looks: a secret room and its walls are not there until they are found.
    char shownAt(Cell cell) const;
    bool isWall(Cell cell) const { return shownAt(cell) == '#' || shownAt(cell) == '%'; }
    void findFurniture();
    void paintSquare(Canvas& canvas, const QRect& tiles, const Darkness& darkness) const;
    void draw(QPainter& painter, const QRect& tiles) const;
    void drawBase(const Sketch& sketch, Cell cell) const;
    void drawWall(const Sketch& sketch, Cell cell) const;
    void drawBeyond(const Sketch& sketch, Cell cell) const;
    void drawFurniture(const Sketch& sketch, const Standing& piece) const;

    const Plan* plan_;
    const PlaceLook* look_;
    std::vector<std::string> shown_;
    std::vector<QRect> hidden_; ///< the tiles of each secret room that is not yet found, with its walls
    std::vector<Standing> furniture_;
};

/// The tiles that a part of the map touches.
QRect tilesIn(const QRectF& area);

} // namespace petka::adventures
