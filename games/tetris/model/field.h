#pragma once

#include "common/core/fields.h"
#include "games/tetris/model/tetramino.h"

#include <optional>
#include <vector>

namespace petka::tetris {

struct Block {
    /// Rubbish (grey filler) and Coin have no `shape`. Figure (a block to clear) has one, for its colour.
    enum class Special { None, Rubbish, Coin, Figure };

    std::optional<Shape> shape{}; ///< The shape of the piece that the block came from.
    Special special = Special::None;

    /// Parses a shape's letter (lower case for Figure), `x` (Rubbish), `$` (Coin) or `.` (empty).
    static std::optional<Block> written(char letter);
    char letter() const;
    bool filled() const { return shape || special != Special::None; }
    bool operator==(const Block&) const = default;
};

class Field {
public:
    using Row = std::array<Block, kColumns>;

    Field() = default;
    /// The size must not exceed kColumns by kRows.
    Field(int columns, int rows) : columns_(columns), rows_(rows) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Block& at(Square square) { return blocks_[square.y][square.x]; }
    const Block& at(Square square) const { return blocks_[square.y][square.x]; }
    /// True for a filled cell, and for any cell outside the field.
    bool solid(Square square) const {
        return square.x < 0 || square.x >= columns_ || square.y < 0 || square.y >= rows_ ||
               at(square).filled();
    }
    /// The index of the highest row that holds a block, or `rows()` if the field is empty.
    int top() const;
    int count(Block::Special special) const;
    Field cutTo(int rows) const;

    Tetramino appearing(Shape shape) const { return Tetramino::appearing(shape, columns_); }
    bool fits(const Tetramino& piece) const;
    std::optional<Tetramino> moved(const Tetramino& piece, Square by) const;
    /// Returns the piece rotated, with the first wall kick that fits, or nothing if no kick fits.
    std::optional<Tetramino> turned(const Tetramino& piece, Turn turn) const;
    Tetramino landing(Tetramino piece) const;
    /// Locks the piece and removes full rows. Returns the indices of those rows, from the top.
    std::vector<int> lock(const Tetramino& piece);
    /// Pushes a row in from below. The top row is lost.
    void raise(const Row& row);

    void fields(Fields saved);
    bool operator==(const Field&) const = default;

private:
    int columns_ = kColumns;
    int rows_ = kRows;
    std::array<Row, kRows> blocks_{};
};

} // namespace petka::tetris
