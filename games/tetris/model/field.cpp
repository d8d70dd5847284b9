#include "games/tetris/model/field.h"

#include <algorithm>

namespace petka::tetris {

bool Field::fits(const Tetramino& piece) const {
    return std::ranges::none_of(piece.squares(), [this](Square square) { return solid(square); });
}

std::optional<Tetramino> Field::moved(const Tetramino& piece, Square by) const {
    return fits(piece.moved(by)) ? std::optional(piece.moved(by)) : std::nullopt;
}

std::optional<Tetramino> Field::turned(const Tetramino& piece, Turn turn) const {
    for (const Tetramino& place : piece.kicks(turn))
        if (fits(place))
            return place;
    return {};
}

Tetramino Field::landing(Tetramino piece) const {
    while (fits(piece.moved({0, 1})))
        ++piece.corner.y;
    return piece;
}

std::vector<int> Field::lock(const Tetramino& piece) {
    for (const Square square : piece.squares())
        at(square) = {piece.shape};
    std::vector<int> cleared;
    for (int y = 0; y < kRows; ++y) {
        if (!std::ranges::all_of(rows_[y], &Block::filled))
            continue;
        cleared.push_back(y);
        std::shift_right(rows_.begin(), rows_.begin() + y + 1, 1);
        rows_.front() = {};
    }
    return cleared;
}

} // namespace petka::tetris
