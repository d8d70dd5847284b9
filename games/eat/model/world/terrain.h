#pragma once

#include "games/eat/model/world/tuning.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace petka::eat {

/// Right, Down, Left and Up are currents. They must come last, in the order of kCompass[0], [2], [4] and [6].
enum class Tile : std::uint8_t { Open, Rock, Pebble, Well, Weed, Mud, Portal, Right, Down, Left, Up };

/// A stage's map, which never changes. Rocks are discs, so that swimmers slide round them.
class Terrain {
public:
    /// The spacing of the grid points (nodes) at which the distance to the nearest obstacle is precomputed.
    static constexpr int kNodeUnits = kChainCellUnits / 2;
    /// A straight line is tested for obstacles at points up to this far apart.
    static constexpr int kSampleUnits = 25;

    Terrain() = default;
    /// `tiles` lists the map row by row.
    Terrain(int columns, std::vector<Tile> tiles);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Box bounds() const { return {0, 0, columns_ * kChainCellUnits, rows_ * kChainCellUnits}; }
    Tile at(int column, int row) const { return tiles_[row * columns_ + column]; }
    Tile at(Vec point) const { return at(cellOf(point.x, columns_), cellOf(point.y, rows_)); }
    static Vec middleOf(int column, int row) { return Vec{2 * column + 1, 2 * row + 1} * kNodeUnits; }
    /// Returns the radius of a solid tile's disc, or 0 for a tile that is not solid.
    static Fixed radiusOf(Tile tile);
    const std::vector<Vec>& wells() const { return wells_; }
    /// Returns the portals' centres row by row. The first is paired with the last, and so on inward.
    const std::vector<Vec>& portals() const { return portals_; }
    /// Returns the other end of the portal that contains `point`, or nothing outside a portal.
    std::optional<Vec> beyondPortal(Vec point) const;

    /// Returns the push of currents and wells at `point`, in units per second.
    Vec flowAt(Vec point) const;
    bool hides(Vec centre, Fixed radius) const {
        return radius <= kLargestHidden && at(centre) == Tile::Weed;
    }
    /// Returns the radius of the largest swimmer that fits at a point of the grid with spacing kNodeUnits.
    Fixed clearanceAt(int nodeColumn, int nodeRow) const {
        return clearances_[nodeRow * (2 * columns_ + 1) + nodeColumn];
    }
    bool fits(Vec centre, Fixed radius) const;
    /// Returns how far a swimmer gets on the straight line from `from` to `to`: the last point where it fits.
    Vec lastFitAlong(Vec from, Vec to, Fixed radius) const;
    bool fitsAlong(Vec from, Vec to, Fixed radius) const { return lastFitAlong(from, to, radius) == to; }
    /// Moves a swimmer for `steps`, sliding along obstacles. Returns whether it hit anything.
    bool move(Vec& centre, Vec& velocity, Fixed radius, int steps) const;

private:
    struct Nearest {
        Fixed clearance;
        Vec away; ///< Points away from the obstacle, with any length.
    };

    static int cellOf(Fixed coordinate, int cells) {
        return std::clamp(coordinate.whole() / kChainCellUnits, 0, cells - 1);
    }
    /// Finds the nearest solid tile or edge of the world, looking no farther than `reach`.
    Nearest nearestTo(Vec point, Fixed reach) const;
    bool surelyFits(Vec centre, Fixed radius) const;

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Tile> tiles_;
    std::vector<Vec> wells_;
    std::vector<Vec> portals_;
    std::vector<Fixed> clearances_;
};

} // namespace petka::eat
