#pragma once

#include "common/core/workshop/document.h"

#include <span>

/// What the editor's tools do to a grid.
namespace petka::workshop {

/// These return the cells that a tool covers. A line's cells touch by their sides, so that a wall has no
/// gaps.
std::vector<Cell> lineBetween(Cell from, Cell to);
std::vector<Cell> rectangleBetween(Cell corner, Cell opposite);

struct Paint {
    char symbol = '.';
    bool mirrored = false; ///< The other half of the grid gets the mirror image.
    bool erases = false;   ///< Only the eraser removes a single symbol, such as the start.
};

/// Paints the cells. A single symbol goes to the last of them, and leaves its old cell.
void paintCells(Grid& grid, const MapRules& rules, std::span<const Cell> cells, const Paint& paint);
/// Erases a symbol from the first layer. A map that does not have it keeps its text.
void eraseAll(Document& document, const MapRules& rules, char symbol);
/// Returns the cells that the move tool picks up at `cell`: its group, unless that is the ground.
std::vector<Cell> loadAt(const Grid& grid, const MapRules& rules, Cell cell);
/// Moves what lies at `from` by the distance to `to`. Does nothing if some of it would leave the grid, or
/// cover a single symbol.
void moveLoad(Grid& grid, const MapRules& rules, Cell from, Cell to);

} // namespace petka::workshop
