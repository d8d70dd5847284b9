#pragma once

#include "common/core/fields.h"

#include <cstdint>
#include <vector>

namespace petka::adventures {

inline constexpr int kTileUnits = 80;
inline constexpr int kLongestSide = 60; ///< The greatest width or height of a map, in tiles.

struct Cell {
    int column = 0;
    int row = 0;

    static Cell at(Vec point);
    Vec centre() const { return {column * kTileUnits + kTileUnits / 2, row * kTileUnits + kTileUnits / 2}; }
    Box box() const { return boxAround(centre(), {kTileUnits / 2, kTileUnits / 2}); }
    /// Returns this cell as a vector, for a cell that is an offset such as one of kSides.
    Vec direction() const { return {column, row}; }
    Cell operator+(Cell other) const { return {column + other.column, row + other.row}; }
    bool operator==(const Cell&) const = default;
    void fields(Fields saved);
};

inline constexpr std::array<Cell, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

enum class Tile : std::uint8_t {
    Floor,
    Door,
    Low, ///< A low obstacle: shots fly over it, and a player can cross it by dodging.
    Gap, ///< A hole in the floor: it cannot be walked or dodged across, but shots fly over it.
    Wall,
    ShutDoor,
    LockedDoor,
    Boxes,
    Printer,
    Crack
};

constexpr bool stopsWalkers(Tile tile) {
    return tile >= Tile::Low;
}

constexpr bool stopsShots(Tile tile) {
    return tile >= Tile::Wall;
}

constexpr bool breaks(Tile tile) {
    return tile >= Tile::Boxes;
}

/// Returns the tile that replaces `tile` when it is broken or unlocked.
constexpr Tile remainsOf(Tile tile) {
    return tile == Tile::Crack || tile == Tile::LockedDoor ? Tile::Door : Tile::Floor;
}

/// The collision map: a grid of tiles, or a plain rectangular floor with walls around it.
class Terrain {
public:
    explicit Terrain(const Box& floor = {}) : floor_(floor) {}
    /// Makes a grid in which every tile is a wall.
    Terrain(int columns, int rows);

    const Box& floor() const { return floor_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    bool isEmptyRoom() const { return tiles_.empty(); }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }
    int indexOf(Cell cell) const { return cell.row * columns_ + cell.column; }
    std::vector<Cell> cells() const;
    Tile at(Cell cell) const { return contains(cell) ? tiles_[indexOf(cell)] : Tile::Wall; }
    Tile at(Vec point) const;
    void set(Cell cell, Tile tile);
    /// Returns how often `set` has been called, so that cached paths can tell when they are stale.
    int changes() const { return changes_; }

    /// Returns `centre` moved out of any wall that the circle overlaps, so that bodies slide along walls.
    Vec pushedOut(Vec centre, Fixed radius, bool vaulting = false) const;
    /// Returns the last point that a shot reaches on the line from `from` to `to`.
    Vec endOfSight(Vec from, Vec to) const { return endOfLine(from, to, stopsShots); }
    bool inSight(Vec from, Vec to) const { return endOfSight(from, to) == to; }
    /// Like endOfSight, but open doors also block the line.
    Vec endOfRoomSight(Vec from, Vec to) const {
        return endOfLine(from, to, [](Tile tile) { return stopsShots(tile) || tile == Tile::Door; });
    }
    /// Returns the last point that a walker's centre reaches on the line from `from` to `to`.
    Vec endOfWalk(Vec from, Vec to) const { return endOfLine(from, to, stopsWalkers); }
    bool canWalk(Vec from, Vec to) const;

private:
    Vec endOfLine(Vec from, Vec to, bool (*stops)(Tile)) const;

    Box floor_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Tile> tiles_;
    int changes_ = 0;
};

} // namespace petka::adventures
