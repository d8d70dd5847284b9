#pragma once

#include "common/core/fields.h"
#include "games/tetris/model/tetramino.h"

#include <optional>
#include <vector>

namespace petka::tetris {

/// One cell of the field.
struct Block {
    /// Rubbish and coins have no shape. A block of a drawn figure has one, for its colour.
    enum class Special { None, Rubbish, Coin, Figure };

    std::optional<Shape> shape{}; ///< of the piece that it came from
    Special special = Special::None;

    /// A shape's capital letter, its small one for a figure, `x` for rubbish, `$` for a coin, or a dot.
    static std::optional<Block> written(char letter);
    char letter() const;
    bool filled() const { return shape || special != Special::None; }
    bool operator==(const Block&) const = default;
};

class Field {
public:
    using Row = std::array<Block, kColumns>;

    Field() = default;
    /// No larger than the original's.
    Field(int columns, int rows) : columns_(columns), rows_(rows) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Block& at(Square square) { return blocks_[square.y][square.x]; }
    const Block& at(Square square) const { return blocks_[square.y][square.x]; }
    /// The walls, the floor and the top are solid too.
    bool solid(Square square) const {
        return square.x < 0 || square.x >= columns_ || square.y < 0 || square.y >= rows_ ||
               at(square).filled();
    }
    /// The first row with a block in it; `rows()` if there is none.
    int top() const;
    int count(Block::Special special) const;
    /// The same field with its floor under the first so many rows.
    Field cutTo(int rows) const;

    Tetramino appearing(Shape shape) const { return Tetramino::appearing(shape, columns_); }
    bool fits(const Tetramino& piece) const;
    std::optional<Tetramino> moved(const Tetramino& piece, Square by) const;
    /// The first kick that fits.
    std::optional<Tetramino> turned(const Tetramino& piece, Turn turn) const;
    Tetramino landing(Tetramino piece) const;
    /// Fixes the piece and removes full rows. Returns where those were, from the top.
    std::vector<int> lock(const Tetramino& piece);
    /// Pushes a row in from below. The top row is lost.
    void raise(const Row& row);

    void fields(Fields saved);
    bool operator==(const Field&) const = default;

private:
    bool isFull(int y) const;

    int columns_ = kColumns;
    int rows_ = kRows;
    std::array<Row, kRows> blocks_{};
};

} // namespace petka::tetris
