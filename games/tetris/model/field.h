#pragma once

#include "common/core/fields.h"
#include "games/tetris/model/tetramino.h"

#include <optional>
#include <vector>

namespace petka::tetris {

/// One cell of the field.
struct Block {
    std::optional<Shape> shape{}; ///< of the piece that it came from

    bool filled() const { return shape.has_value(); }
    bool operator==(const Block&) const = default;
};

class Field {
public:
    Block& at(Square square) { return rows_[square.y][square.x]; }
    const Block& at(Square square) const { return rows_[square.y][square.x]; }
    /// The walls, the floor and the top are solid too.
    bool solid(Square square) const {
        return square.x < 0 || square.x >= kColumns || square.y < 0 || square.y >= kRows ||
               at(square).filled();
    }

    bool fits(const Tetramino& piece) const;
    std::optional<Tetramino> moved(const Tetramino& piece, Square by) const;
    /// The first kick that fits.
    std::optional<Tetramino> turned(const Tetramino& piece, Turn turn) const;
    Tetramino landing(Tetramino piece) const;
    /// Fixes the piece and removes full rows. Returns where those were, from the top.
    std::vector<int> lock(const Tetramino& piece);

    void fields(Fields saved);
    bool operator==(const Field&) const = default;

private:
    std::array<std::array<Block, kColumns>, kRows> rows_{};
};

} // namespace petka::tetris
