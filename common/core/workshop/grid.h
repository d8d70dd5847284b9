#pragma once

#include <optional>
#include <string>
#include <vector>

/// The stage editor's model. See docs/workshop.md.
namespace petka::workshop {

struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

struct Extent {
    int columns = 0;
    int rows = 0;

    bool operator==(const Extent&) const = default;
};

/// The shape of one game's maps.
struct MapRules {
    Extent least;
    Extent most;
    int cellUnits = 0; ///< The side of a cell in the game's units.
    char ground = '.'; ///< The symbol that the eraser leaves.
    char filler = '.'; ///< The symbol beyond the written rows. If it is not `ground`, a space means it too.
    bool restsOnBottom = false;  ///< The written rows are the map's lowest, not its highest.
    std::string_view singles{};  ///< The symbols that a map has only once.
    const char* heading = "map"; ///< The field under which a first map is written.
};

/// A rectangle of map symbols.
class Grid {
public:
    Grid() = default;
    Grid(Extent extent, char fill) : lines_(extent.rows, std::string(extent.columns, fill)) {}

    int columns() const { return lines_.empty() ? 0 : static_cast<int>(lines_.front().size()); }
    int rows() const { return static_cast<int>(lines_.size()); }
    Extent extent() const { return {columns(), rows()}; }
    const std::vector<std::string>& lines() const { return lines_; }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns() && cell.row >= 0 && cell.row < rows();
    }
    /// Returns 0 outside the grid.
    char at(Cell cell) const { return contains(cell) ? lines_[cell.row][cell.column] : '\0'; }
    /// Does nothing outside the grid.
    void set(Cell cell, char symbol);
    void replace(char from, char to);

    /// Returns every cell, row by row.
    std::vector<Cell> cells() const;
    int count(char symbol) const;
    std::optional<Cell> find(char symbol) const;
    /// Returns the first of the digits 1 to 9 that the grid does not have.
    std::optional<char> freeDigit() const;
    /// Returns the cells with the same symbol that are joined to `cell` by their sides, and `cell` itself.
    std::vector<Cell> groupAt(Cell cell) const;
    /// Returns a copy that has grown or been cut at its right and bottom edges.
    Grid resized(Extent extent, char fill) const;

    bool operator==(const Grid&) const = default;

private:
    std::vector<std::string> lines_;
};

} // namespace petka::workshop
