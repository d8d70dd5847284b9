#include "common/core/workshop/strokes.h"

#include <algorithm>
#include <cstdlib>

namespace petka::workshop {
namespace {

bool isSingle(char symbol, const MapRules& rules) {
    return rules.singles.find(symbol) != std::string_view::npos;
}

char mirrorImageOf(char symbol) {
    constexpr std::string_view kPairs = "<>/\\";
    const std::size_t index = kPairs.find(symbol);
    return index == std::string_view::npos ? symbol : kPairs[index ^ 1U];
}

} // namespace

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const int across = std::abs(to.column - from.column);
    const int down = std::abs(to.row - from.row);
    std::vector cells{from};
    for (int columns = 0, rows = 0; from != to; cells.push_back(from)) {
        if ((2 * columns + 1) * down < (2 * rows + 1) * across) {
            from.column += to.column > from.column ? 1 : -1;
            ++columns;
        } else {
            from.row += to.row > from.row ? 1 : -1;
            ++rows;
        }
    }
    return cells;
}

std::vector<Cell> rectangleBetween(Cell corner, Cell opposite) {
    std::vector<Cell> cells;
    for (const Cell start : lineBetween(corner, {corner.column, opposite.row}))
        std::ranges::copy(lineBetween(start, {opposite.column, start.row}), std::back_inserter(cells));
    return cells;
}

void paintCells(Grid& grid, const MapRules& rules, std::span<const Cell> cells, const Paint& paint) {
    const auto isFree = [&](Cell cell) {
        return grid.contains(cell) && (paint.erases || !isSingle(grid.at(cell), rules));
    };
    if (isSingle(paint.symbol, rules)) {
        if (!cells.empty() && isFree(cells.back())) {
            grid.replace(paint.symbol, rules.ground);
            grid.set(cells.back(), paint.symbol);
        }
        return;
    }
    for (const Cell cell : cells)
        if (const Cell image{grid.columns() - 1 - cell.column, cell.row}; paint.mirrored && isFree(image))
            grid.set(image, mirrorImageOf(paint.symbol));
    for (const Cell cell : cells)
        if (isFree(cell))
            grid.set(cell, paint.symbol);
}

void eraseAll(Document& document, const MapRules& rules, char symbol) {
    if (Grid grid = document.grid(rules); grid.find(symbol)) {
        grid.replace(symbol, rules.ground);
        document.setGrid(grid, rules);
    }
}

std::vector<Cell> loadAt(const Grid& grid, const MapRules& rules, Cell cell) {
    return grid.at(cell) == rules.ground ? std::vector<Cell>() : grid.groupAt(cell);
}

void moveLoad(Grid& grid, const MapRules& rules, Cell from, Cell to) {
    const std::vector<Cell> load = loadAt(grid, rules, from);
    Grid moved = grid;
    for (const Cell cell : load)
        moved.set(cell, rules.ground);
    for (const Cell cell : load) {
        const Cell target{cell.column + to.column - from.column, cell.row + to.row - from.row};
        if (!moved.contains(target) || isSingle(moved.at(target), rules))
            return;
        moved.set(target, grid.at(from));
    }
    grid = moved;
}

} // namespace petka::workshop
