#pragma once

#include "common/core/fields.h"

#include <cstdint>
#include <vector>

namespace petka::adventures {

inline constexpr int kTileUnits = 80;
/// A map is at most this many tiles wide and high.
inline constexpr int kLongestSide = 60;

/// The place of a tile.
struct Cell {
    int column = 0;
    int row = 0;

    static Cell at(Vec point);
    Vec centre() const { return {column * kTileUnits + kTileUnits / 2, row * kTileUnits + kTileUnits / 2}; }
    Box box() const { return boxAround(centre(), {kTileUnits / 2, kTileUnits / 2}); }
    /// Of a step from one cell to the next.
    Vec direction() const { return {column, row}; }
    Cell operator+(Cell other) const { return {column + other.column, row + other.row}; }
    bool operator==(const Cell&) const = default;
    void fields(Fields saved);
};

inline constexpr std::array<Cell, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

enum class Tile : std::uint8_t {
    Floor,
    Door,
    Low, ///< shots fly over it, and a dodge vaults it
    Gap, ///< only shots cross it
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

/// What is left of a tile that is broken or unlocked.
constexpr Tile leftOf(Tile tile) {
    return tile == Tile::Crack || tile == Tile::LockedDoor ? Tile::Door : Tile::Floor;
}

/// What stops walkers and shots: the walls around a floor, and the tiles on it.
class Terrain {
public:
    /// An empty room, which needs no tiles.
    explicit Terrain(const Box& floor = {}) : floor_(floor) {}
    /// All wall.
    Terrain(int columns, int rows);

    const Box& floor() const { return floor_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    bool isEmptyRoom() const { return tiles_.empty(); }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }
    int indexOf(Cell cell) const { return cell.row * columns_ + cell.column; }
    /// Every cell, row by row.
    std::vector<Cell> cells() const;
    Tile at(Cell cell) const { return contains(cell) ? tiles_[indexOf(cell)] : Tile::Wall; }
    Tile at(Vec point) const;
    void set(Cell cell, Tile tile);
    /// Grows with every `set`.
    int changes() const { return changes_; }

    /// Where a body comes to rest that has stepped to `centre`. It slides along walls and round corners.
    Vec pushedOut(Vec centre, Fixed radius, bool vaulting = false) const;
    /// How far a shot gets on the way from `from` to `to`.
    Vec endOfSight(Vec from, Vec to) const { return endOfLine(from, to, stopsShots); }
    bool inSight(Vec from, Vec to) const { return endOfSight(from, to) == to; }
    /// The same for someone who does not look beyond the doors of their room.
    Vec endOfRoomSight(Vec from, Vec to) const {
        return endOfLine(from, to, [](Tile tile) { return stopsShots(tile) || tile == Tile::Door; });
    }
    /// How far a walker's centre gets.
    Vec endOfWalk(Vec from, Vec to) const { return endOfLine(from, to, stopsWalkers); }
    /// Whether the straight way is free, and wide enough for a walker.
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
