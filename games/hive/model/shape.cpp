#include "games/hive/model/shape.h"

#include <algorithm>
#include <tuple>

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

CellSet inCorner(const CellSet& comb) {
    const int top = comb.first().row;
    int left = 2 * kSide;
    for (const Cell cell : comb)
        left = std::min(left, cell.x());
    // A move by an odd number of rows is also a move by an odd number of half cells.
    left -= (left + top) & 1;
    CellSet moved;
    for (const Cell cell : comb)
        moved.add(Cell::fromX(cell.row - top, cell.x() - left));
    return moved;
}

std::vector<std::pair<int, int>> fingerprint(const CellSet& comb) {
    // In axial coordinates a sixth of a turn and a mirror are both one line.
    std::vector<std::pair<int, int>> cells;
    for (const Cell cell : comb)
        cells.emplace_back((cell.x() - cell.row) / 2, cell.row);
    std::vector<std::pair<int, int>> least;
    for (int image = 0; image < 2 * kDirections && !cells.empty(); ++image) {
        for (auto& [q, r] : cells)
            std::tie(q, r) = image == kDirections ? std::pair(r, q) : std::pair(-r, q + r);
        std::ranges::sort(cells);
        const auto [originQ, originR] = cells.front();
        for (auto& [q, r] : cells) {
            q -= originQ;
            r -= originR;
        }
        least = image == 0 ? cells : std::min(least, cells);
    }
    return least;
}

// Both move by whole columns and pairs of rows, which keeps any comb on the grid.
CellSet trimmed(const CellSet& comb) {
    Cell corner{kSide, kSide};
    for (const Cell cell : comb)
        corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
    CellSet moved;
    for (const Cell cell : comb)
        moved.add({cell.row - corner.row / 2 * 2, cell.column - corner.column});
    return moved;
}

CellSet centred(const CellSet& comb) {
    Cell last;
    for (const Cell cell : trimmed(comb))
        last = {cell.row, std::max(last.column, cell.column)};
    CellSet moved;
    for (const Cell cell : trimmed(comb))
        moved.add({cell.row + (kSide - last.row) / 4 * 2, cell.column + (kSide - 1 - last.column) / 2});
    return moved;
}

} // namespace petka::hive
