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

// The kicks of a clockwise turn out of each state. Turning back tries the same, reversed in sign.
using KickTable = std::array<std::array<Square, 5>, 4>;
constexpr KickTable kKicks{{{{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
                            {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                            {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                            {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}}};
constexpr KickTable kLongKicks{{{{{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
                                {{{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
                                {{{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}}},
                                {{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}}}};

const Pattern& patternOf(Shape shape) {
    return kPatterns[static_cast<int>(shape)];
}

} // namespace

Tetramino Tetramino::appearing(Shape shape) {
    return {shape, {(kColumns - patternOf(shape).box) / 2, 0}};
}

std::array<Square, 4> Tetramino::squares() const {
    const Pattern& pattern = patternOf(shape);
    std::array<Square, 4> result = pattern.squares;
    for (Square& square : result) {
        for (int quarter = 0; quarter < quarters; ++quarter)
            square = {pattern.box - 1 - square.y, square.x};
        square = square + corner;
    }
    return result;
}

std::array<Tetramino, 5> Tetramino::kicks(Turn turn) const {
    const int next = (quarters + static_cast<int>(turn)) % 4;
    const int sign = turn == Turn::Clockwise ? 1 : -1;
    const auto& offsets =
        (shape == Shape::I ? kLongKicks : kKicks)[turn == Turn::Clockwise ? quarters : next];
    std::array<Tetramino, 5> places;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Square offset = shape == Shape::O ? Square{} : Square{sign * offsets[i].x, sign * offsets[i].y};
        places[i] = {shape, corner + offset, next};
    }
    return places;
}

} // namespace petka::tetris
