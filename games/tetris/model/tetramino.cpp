#include "games/tetris/model/tetramino.h"

namespace petka::tetris {
namespace {

struct Pattern {
    int box;
    std::array<Square, 4> squares;
};

constexpr std::array<Pattern, kShapes.size()> kPatterns{{{2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
                                                         {3, {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}}},
                                                         {3, {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},
                                                         {3, {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}},
                                                         {3, {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}}},
                                                         {3, {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}},
                                                         {4, {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}}}};

/// Each piece's squares within its box, indexed by shape and then by quarter turns.
constexpr auto kTurnedSquares = [] {
    std::array<std::array<std::array<Square, 4>, 4>, kShapes.size()> all{};
    for (std::size_t shape = 0; shape < all.size(); ++shape) {
        std::array squares = kPatterns[shape].squares;
        for (std::array<Square, 4>& turned : all[shape]) {
            turned = squares;
            for (Square& square : squares)
                square = {kPatterns[shape].box - 1 - square.y, square.x};
        }
    }
    return all;
}();

// The wall kicks for a clockwise turn from each orientation. The reverse turn negates the offsets.
using KickTable = std::array<std::array<Square, 5>, 4>;
constexpr KickTable kKicks{{{{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
                            {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                            {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                            {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}}};
constexpr KickTable kLongKicks{{{{{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
                                {{{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
                                {{{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}}},
                                {{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}}}};

} // namespace

Tetramino Tetramino::appearing(Shape shape, int columns) {
    return {shape, {(columns - kPatterns[static_cast<int>(shape)].box) / 2, 0}};
}

std::array<Square, 4> Tetramino::squares() const {
    const std::array<Square, 4>& inBox = kTurnedSquares[static_cast<int>(shape)][quarters];
    return {inBox[0] + corner, inBox[1] + corner, inBox[2] + corner, inBox[3] + corner};
}

std::array<Tetramino, 5> Tetramino::kicks(Turn turn) const {
    const int next = (quarters + static_cast<int>(turn)) % 4;
    const int sign = turn == Turn::Clockwise ? 1 : -1;
    const auto& offsets =
        (shape == Shape::I ? kLongKicks : kKicks)[turn == Turn::Clockwise ? quarters : next];
    std::array<Tetramino, 5> positions;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const Square offset = shape == Shape::O ? Square{} : Square{sign * offsets[i].x, sign * offsets[i].y};
        positions[i] = {shape, corner + offset, next};
    }
    return positions;
}

} // namespace petka::tetris
