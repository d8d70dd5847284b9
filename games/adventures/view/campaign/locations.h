#pragma once

#include "common/widgets/widgets.h"
#include "games/adventures/model/campaign/plan.h"
#include "games/adventures/view/campaign/furniture.h"

namespace petka::adventures {

enum class Flooring { Asphalt, Grass, Tiles, Chequer, Planks, Carpet, Panels, Graph, Nested, Tiers };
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
/// The low obstacle that is drawn for the map character `=`.
enum class LowThing { Rope, Pipe, Bench };

struct Floor {
    Flooring flooring;
    QRgb colour;
};

struct Walls {
    QRgb top;
    QRgb face;
    Hanging hanging;
};

/// The floors, walls and furniture of one location, such as the canteen.
struct LocationLook {
    Floor floor;
    Floor secondFloor; ///< The floor for the map character `,`.
    Walls walls;
    QRgb beyond; ///< The colour of the ground outside the walls.
    /// The functions that draw the furniture for the map characters T, S, O and C, in that order.
    std::array<furniture::Draw, 4> furniture;
    LowThing low = LowThing::Rope;
};

const LocationLook& lookOf(Location location);

/// Returns a picture of a location's floor and furniture, six tiles wide. `more` draws in the same units.
Picture cornerOf(Location location, Picture more);

// These functions, in surfaces.cpp, each draw one tile with its top left corner at the origin.
void drawFloor(const Sketch& sketch, const Floor& floor, Cell cell);
/// Draws the decoration on a wall's front face, which is kWallFaceUnits high.
void drawHanging(const Sketch& sketch, Hanging hanging, int variety);
inline constexpr double kWallFaceUnits = 54;
/// Draws the obstacle from left to right through the middle of the tile.
void drawLowThing(const Sketch& sketch, LowThing low);
void drawStrip(const Sketch& sketch, Machine machine);
void drawStreets(const Sketch& sketch, Cell cell);

/// Returns a pseudo-random number that is always the same for one cell.
int varietyOf(Cell cell);

} // namespace petka::adventures
