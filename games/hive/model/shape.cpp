#include "games/hive/model/shape.h"

#include <algorithm>

namespace petka::hive {

int neighboursIn(const CellSet& comb, Cell cell) {
    int count = 0;
    for (int direction = 0; direction < kDirections; ++direction)
        count += comb.has(cell.neighbour(direction)) ? 1 : 0;
    return count;
}

bool connected(const CellSet& comb) {
    if (comb.empty())
        return false;
    CellSet unseen = comb;
    std::vector<Cell> frontier{comb.first()};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        unseen.remove(cell);
        for (int direction = 0; direction < kDirections; ++direction)
            if (unseen.has(cell.neighbour(direction)))
                frontier.push_back(cell.neighbour(direction));
    }
    return unseen.empty();
}

CellSet walledIn(const CellSet& comb) {
    CellSet holes = kWholeGrid - comb;
    for (CellSet before; before != holes;) {
        before = holes;
        for (const Cell cell : before)
            if (neighboursIn(comb | holes, cell) < kDirections)
                holes.remove(cell);
    }
    return holes;
}

CellSet mirrored(const CellSet& comb, int x) {
    CellSet image;
    for (const Cell cell : comb)
        if (const Cell other = Cell::fromX(cell.row, 2 * x - cell.x()); other.onGrid())
            image.add(other);
    return image;
}

void setMirrored(Comb& comb, Cell cell, CellType type, std::optional<int> mirrorX) {
    if (mirrorX)
        comb.set(Cell::fromX(cell.row, 2 * *mirrorX - cell.x()), type.mirrored());
    comb.set(cell, type);
}

Comb inCorner(const Comb& comb) {
    const int top = comb.cells().first().row;
    int left = 2 * kSide;
    for (const Cell cell : comb.cells())
        left = std::min(left, cell.x());
    // A move by an odd number of rows is also a move by an odd number of half cells.
    left -= (left + top) & 1;
    return comb.moved(-top, -left);
}

// `trimmed` and `centred` move by whole columns and pairs of rows, which keeps any comb on the grid.
Comb trimmed(const Comb& comb) {
    Cell corner{kSide, kSide};
    for (const Cell cell : comb.cells())
        corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
    return comb.moved(-corner.row / 2 * 2, -2 * corner.column);
}

Comb centred(const Comb& comb) {
    const Comb cornered = trimmed(comb);
    Cell last;
    for (const Cell cell : cornered.cells())
        last = {cell.row, std::max(last.column, cell.column)};
    return cornered.moved((kSide - last.row) / 4 * 2, (kSide - 1 - last.column) / 2 * 2);
}

} // namespace petka::hive
