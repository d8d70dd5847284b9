#pragma once

#include "games/adventures/view/art/palette.h"

/// The furniture of the campaign's places, seen from the front and a little from above.
namespace petka::adventures::furniture {

/// One piece of furniture to draw. It covers a rectangle of tiles that have the same character in the map.
struct Piece {
    const Sketch& sketch;
    QRectF area; ///< The piece's rectangle, centred on the origin.
    int variety; ///< A pseudo-random number, fixed for each piece, that varies its look.

    /// Draws the piece as a box of colour `top` and corner `radius`, with a darker edge `front` units high.
    void slab(const QColor& top, double front = 12, double radius = 6) const;
    /// Draws the piece as a table top on legs.
    void table(const QColor& top) const;
    bool isUpright() const { return area.height() > area.width(); }
    /// Calls `draw` for each visible tile of the piece, centred on it, with a number that varies its look.
    void eachTile(const std::function<void(int)>& draw) const;
};

using Draw = void (*)(const Piece&);

void car(const Piece& piece);
void bench(const Piece& piece);
void hedge(const Piece& piece);
void tree(const Piece& piece);
void plant(const Piece& piece);
void cooler(const Piece& piece);
void solarPanel(const Piece& piece);
void skylight(const Piece& piece);
void dish(const Piece& piece);
void bed(const Piece& piece);
void sofa(const Piece& piece);
void washers(const Piece& piece);
void laundry(const Piece& piece);
void pizzaTable(const Piece& piece);

void trayTable(const Piece& piece);
void servingCounter(const Piece& piece);
void dishRack(const Piece& piece);
void queuer(const Piece& piece);
void serviceCounter(const Piece& piece);
void seats(const Piece& piece);
void cabinets(const Piece& piece);
void bookshelf(const Piece& piece);
void desk(const Piece& piece);
void globe(const Piece& piece);
void pillar(const Piece& piece);
void mirror(const Piece& piece);
void committeeTable(const Piece& piece);
void computerDesk(const Piece& piece);
void workbench(const Piece& piece);
void rack(const Piece& piece);
void reel(const Piece& piece);
void partition(const Piece& piece);
void printingPress(const Piece& piece);
void paperPallet(const Piece& piece);
void paperRoll(const Piece& piece);

QColor brightColour(int variety);

} // namespace petka::adventures::furniture
