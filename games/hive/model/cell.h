#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>

namespace petka::hive {

inline constexpr int kSide = 12;
inline constexpr int kCells = kSide * kSide;

/// Directions are numbered 0 to 5, clockwise, and 0 points right. `direction % 3` is the index of its axis.
inline constexpr int kDirections = 6;

/// A position on the grid of hexagons, where odd rows sit half a cell to the right.
struct Cell {
    int row = 0;
    int column = 0;

    static constexpr Cell at(int index) { return {index / kSide, index % kSide}; }
    /// Returns the cell in `row` whose `x()`, its distance from the left in half cells, is `x`.
    static constexpr Cell fromX(int row, int x) { return {row, (x - (row & 1)) / 2}; }

    constexpr int index() const { return row * kSide + column; }
    constexpr int x() const { return 2 * column + (row & 1); }
    constexpr bool onGrid() const { return row >= 0 && row < kSide && column >= 0 && column < kSide; }
    constexpr Cell neighbour(int direction) const {
        constexpr std::array kDown{0, 1, 1, 0, -1, -1};
        constexpr std::array kAcross{2, 1, -1, -2, -1, 1};
        return fromX(row + kDown[direction], x() + kAcross[direction]);
    }
    constexpr auto operator<=>(const Cell&) const = default;
};

/// A set of cells, stored as bits because the solver spends most of its time on set operations.
class CellSet {
public:
    constexpr bool has(Cell cell) const {
        return cell.onGrid() && (words_[cell.index() / 64] & bit(cell)) != 0;
    }
    constexpr void add(Cell cell) { words_[cell.index() / 64] |= bit(cell); }
    constexpr void remove(Cell cell) { words_[cell.index() / 64] &= ~bit(cell); }
    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2]) == 0; }
    constexpr int size() const {
        return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]);
    }
    /// The leftmost cell of the topmost row. The set must not be empty.
    constexpr Cell first() const {
        int word = 0;
        while (word < 2 && words_[word] == 0)
            ++word;
        return Cell::at(64 * word + std::countr_zero(words_[word]));
    }

    constexpr CellSet operator&(const CellSet& o) const { return with(o, std::bit_and()); }
    constexpr CellSet operator|(const CellSet& o) const { return with(o, std::bit_or()); }
    constexpr CellSet operator-(const CellSet& o) const {
        return with(o, [](Word a, Word b) { return a & ~b; });
    }
    constexpr bool operator==(const CellSet&) const = default;

    class Iterator;
    constexpr Iterator begin() const;
    static constexpr Iterator end();

private:
    using Word = std::uint64_t;

    static constexpr Word bit(Cell cell) { return Word{1} << (cell.index() % 64); }
    template <typename Operation>
    constexpr CellSet with(const CellSet& other, Operation operation) const {
        CellSet result;
        result.words_ = {operation(words_[0], other.words_[0]), operation(words_[1], other.words_[1]),
                         operation(words_[2], other.words_[2])};
        return result;
    }

    std::array<Word, 3> words_{};
};

/// Iterates over a copy of the set, so the set itself may change in the loop.
class CellSet::Iterator {
public:
    constexpr explicit Iterator(CellSet rest) : rest_(rest) {}
    constexpr Cell operator*() const { return rest_.first(); }
    constexpr Iterator& operator++() {
        Word& word = rest_.words_[0] != 0 ? rest_.words_[0] : rest_.words_[rest_.words_[1] != 0 ? 1 : 2];
        word &= word - 1;
        return *this;
    }
    constexpr bool operator!=(const Iterator& /*end*/) const { return !rest_.empty(); }

private:
    CellSet rest_;
};

constexpr CellSet::Iterator CellSet::begin() const {
    return Iterator(*this);
}

constexpr CellSet::Iterator CellSet::end() {
    return Iterator({});
}

inline constexpr CellSet kWholeGrid = [] {
    CellSet grid;
    for (int index = 0; index < kCells; ++index)
        grid.add(Cell::at(index));
    return grid;
}();

} // namespace petka::hive
