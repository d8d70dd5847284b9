#pragma once

#include "games/eat/model/campaign/tuning.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace petka::eat {

/// The four currents are in the order of every other direction of kCompass.
enum class Tile : std::uint8_t { Open, Rock, Pebble, Well, Weed, Mud, Portal, Right, Down, Left, Up };

/// What a stage's map shows, which never changes. Rocks are discs, so that swimmers slide round them.
class Terrain {
public:
    /// The room around is known beforehand at points this far apart: the middles, sides and corners of cells.
    static constexpr int kNodeUnits = kChainCellUnits / 2;
    /// A straight line is tried at points up to this far apart.
    static constexpr int kSampleUnits = 25;

    Terrain() = default;
    /// `tiles` go row by row.
    Terrain(int columns, std::vector<Tile> tiles);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Box bounds() const { return {0, 0, columns_ * kChainCellUnits, rows_ * kChainCellUnits}; }
    Tile at(int column, int row) const { return tiles_[row * columns_ + column]; }
    /// Of the nearest cell.
    Tile at(Vec point) const { return at(cellOf(point.x, columns_), cellOf(point.y, rows_)); }
    static Vec middleOf(int column, int row) { return Vec{2 * column + 1, 2 * row + 1} * kNodeUnits; }
    /// 0 for a tile that is not solid.
    static Fixed radiusOf(Tile tile);
    const std::vector<Vec>& wells() const { return wells_; }
    /// Row by row. The first is joined to the last, the second to the one before that, and so on.
    const std::vector<Vec>& portals() const { return portals_; }
    /// The other end of the portal that a point is in.
    std::optional<Vec> beyondPortal(Vec point) const;

    /// How a current or a well carries a swimmer, in units a second.
    Vec flowAt(Vec point) const;
    bool hides(Vec centre, Fixed radius) const {
        return radius <= kLargestHidden && at(centre) == Tile::Weed;
    }
    /// The size of the largest swimmer that fits at a node.
    Fixed roomAt(int nodeColumn, int nodeRow) const {
        return room_[nodeRow * (2 * columns_ + 1) + nodeColumn];
    }
    bool fits(Vec centre, Fixed radius) const;
    /// How far a swimmer gets in a straight line.
    Vec lastFitAlong(Vec from, Vec to, Fixed radius) const;
    bool fitsAlong(Vec from, Vec to, Fixed radius) const { return lastFitAlong(from, to, radius) == to; }
    /// Moves a swimmer for so many steps, sliding along whatever is in the way. True if anything is.
    bool move(Vec& centre, Vec& velocity, Fixed radius, int steps) const;

private:
    struct Nearest {
        Fixed room;
        Vec away; ///< not of unit length
    };

    static int cellOf(Fixed coordinate, int cells) {
        return std::clamp(coordinate.whole() / kChainCellUnits, 0, cells - 1);
    }
    /// The nearest rock or edge, if that is within `reach`.
    Nearest nearestTo(Vec point, Fixed reach) const;
    bool surelyFits(Vec centre, Fixed radius) const;

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Tile> tiles_;
    std::vector<Vec> wells_;
    std::vector<Vec> portals_;
    std::vector<Fixed> room_;
};

} // namespace petka::eat
