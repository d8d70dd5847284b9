#include "games/adventures/model/fight/terrain.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// Collision with tiles caps a body's radius at this, so that everyone fits through a gap of one tile.
constexpr Fixed kWidestRadiusUnits = 34;
constexpr Fixed kWalkersHalfWidthUnits = 24;
constexpr int kSampleUnits = 16;

} // namespace

Cell Cell::at(Vec point) {
    const auto index = [](Fixed units) { return units < 0 ? -1 : units.whole() / kTileUnits; };
    return {index(point.x), index(point.y)};
}

void Cell::fields(Fields saved) {
    saved["column"].number(column, 0, kLongestSide - 1);
    saved["row"].number(row, 0, kLongestSide - 1);
}

Terrain::Terrain(int columns, int rows)
    : floor_{0, 0, columns * kTileUnits, rows * kTileUnits}, columns_(columns), rows_(rows),
      tiles_(static_cast<std::size_t>(columns) * rows, Tile::Wall) {}

std::vector<Cell> Terrain::cells() const {
    std::vector<Cell> all;
    all.reserve(tiles_.size());
    for (int row = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column)
            all.push_back({column, row});
    return all;
}

Tile Terrain::at(Vec point) const {
    if (isEmptyRoom())
        return floor_.contains(point) ? Tile::Floor : Tile::Wall;
    return at(Cell::at(point));
}

void Terrain::set(Cell cell, Tile tile) {
    tiles_[indexOf(cell)] = tile;
    ++changes_;
}

Vec Terrain::pushedOut(Vec centre, Fixed radius, bool vaulting) const {
    if (isEmptyRoom())
        return floor_.grown(-radius).clamp(centre);
    radius = std::min(radius, kWidestRadiusUnits);
    const Cell own = Cell::at(centre);
    const Cell lean{centre.x < own.centre().x ? -1 : 1, centre.y < own.centre().y ? -1 : 1};
    // The corner comes last, so that the seam between two tiles of a wall does not catch a body.
    for (const Cell cell : {own + Cell{lean.column, 0}, own + Cell{0, lean.row}, own + lean}) {
        if (!stopsWalkers(at(cell)) || (vaulting && at(cell) == Tile::Low))
            continue;
        const Vec nearest = cell.box().clamp(centre);
        if (within(centre, nearest, radius))
            centre = nearest +
                     withLength(centre == nearest ? own.centre() - cell.centre() : centre - nearest, radius);
    }
    return floor_.clamp(centre);
}

Vec Terrain::endOfLine(Vec from, Vec to, bool (*stops)(Tile)) const {
    const int samples = distance(from, to).whole() / kSampleUnits + 1;
    const Vec stride = (to - from) / samples;
    Vec reached = from;
    for (int sample = 0; sample < samples; ++sample) {
        if (stops(at(reached + stride)))
            return reached;
        reached += stride;
    }
    return to;
}

bool Terrain::canWalk(Vec from, Vec to) const {
    const Vec aside = across(withLength(to - from, kWalkersHalfWidthUnits));
    return endOfWalk(from + aside, to + aside) == to + aside &&
           endOfWalk(from - aside, to - aside) == to - aside;
}

} // namespace petka::adventures
