#pragma once

#include "games/adventures/model/campaign/plan.h"
#include "games/adventures/view/campaign/furniture.h"

namespace petka::adventures {

enum class Flooring { Asphalt, Grass, Tiles, Chequer, Planks, Carpet, Panels, Graph, Nested, Tiers };
/// What hangs on the walls.
enum class Hanging {
    Bricks,
    Windows,
    Notices,
    Menus,
    Portraits,
    Blackboards,
    Cables,
    Charts,
    Mirrors,
    Curtains
};
/// What the symbol `=` stands for.
enum class LowThing { Rope, Pipe, Bench };

struct Floor {
    Flooring flooring;
    QRgb colour;
};

/// How a place looks.
struct PlaceLook {
    Floor floor;
    Floor secondFloor; ///< under `,`
    QRgb wallTop;
    QRgb wallFace;
    Hanging hanging;
    QRgb beyond; ///< what lies outside the walls
    /// For the symbols T, S, O and C.
    std::array<furniture::Draw, 4> furniture;
    LowThing low = LowThing::Rope;
};

const PlaceLook& lookOf(Place place);

// The surfaces of one tile, with its corner at the origin: surfaces.cpp.
void drawFloor(const Sketch& sketch, const Floor& floor, Cell cell);
/// On a face of the wall that is kWallFaceUnits high.
void drawHanging(const Sketch& sketch, Hanging hanging, int variety);
inline constexpr double kWallFaceUnits = 54;
/// Runs from left to right, through the middle of the tile.
void drawLowThing(const Sketch& sketch, LowThing low);
void drawStrip(const Sketch& sketch, Machine machine);
/// The town, far below a roof.
void drawStreets(const Sketch& sketch, Cell cell);

/// A number that is always the same for a tile, and shows no pattern from one to the next.
int varietyOf(Cell cell);

} // namespace petka::adventures
