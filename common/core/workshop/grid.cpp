#include "common/core/workshop/grid.h"

#include <algorithm>

namespace petka::workshop {

void Grid::set(Cell cell, char symbol) {
    if (contains(cell))
        lines_[cell.row][cell.column] = symbol;
}

void Grid::replace(char from, char to) {
    for (std::string& line : lines_)
        std::ranges::replace(line, from, to);
}

std::vector<Cell> Grid::cells() const {
    std::vector<Cell> all;
    for (int row = 0; row < rows(); ++row)
        for (int column = 0; column < columns(); ++column)
            all.push_back({column, row});
    return all;
}

int Grid::count(char symbol) const {
    std::ptrdiff_t sum = 0;
    for (const std::string& line : lines_)
        sum += std::ranges::count(line, symbol);
    return static_cast<int>(sum);
}

std::optional<Cell> Grid::find(char symbol) const {
    for (int row = 0; row < rows(); ++row)
        if (const std::size_t column = lines_[row].find(symbol); column != std::string::npos)
            return Cell{static_cast<int>(column), row};
    return {};
}

std::optional<char> Grid::freeDigit() const {
    for (char digit = '1'; digit <= '9'; ++digit)
        if (!find(digit))
            return digit;
    return {};
}

std::vector<Cell> Grid::groupAt(Cell cell) const {
    if (!contains(cell))
        return {};
    Grid unvisited = *this;
    unvisited.set(cell, '\0');
    std::vector group{cell};
    for (std::size_t head = 0; head < group.size(); ++head) {
        const auto [column, row] = group[head];
        for (const Cell next :
             {Cell{column + 1, row}, {column - 1, row}, {column, row + 1}, {column, row - 1}}) {
            if (unvisited.at(next) != at(cell))
                continue;
            unvisited.set(next, '\0');
            group.push_back(next);
        }
    }
    return group;
}

Grid Grid::resized(Extent extent, char fill) const {
    Grid result(extent, fill);
    for (const Cell cell : cells())
        result.set(cell, at(cell));
    return result;
}

} // namespace petka::workshop
