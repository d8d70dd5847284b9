#pragma once

#include "games/tetris/model/tuning.h"

namespace petka::tetris {

enum class Shape { O, T, Z, S, L, J, I };
/// The letter of each shape, indexed by Shape.
inline constexpr std::string_view kShapeLetters = "OTZSLJI";
inline constexpr std::array kShapes{Shape::O, Shape::T, Shape::Z, Shape::S, Shape::L, Shape::J, Shape::I};

enum class Turn { Clockwise = 1, Anticlockwise = 3 };

/// A cell of the field, or an offset between two; y grows downward.
struct Square {
    int x = 0;
    int y = 0;

    constexpr Square operator+(Square other) const { return {x + other.x, y + other.y}; }
    constexpr auto operator<=>(const Square&) const = default;
};

/// A piece somewhere on the field. It turns inside its box by the Super Rotation System.
struct Tetramino {
    Shape shape = Shape::O;
    Square corner{};  ///< The top left corner of the piece's bounding box.
    int quarters = 0; ///< Quarter turns clockwise from the spawn orientation.

    static Tetramino appearing(Shape shape, int columns = kColumns);

    std::array<Square, 4> squares() const;
    Tetramino moved(Square by) const { return {shape, corner + by, quarters}; }
    /// The five positions that a rotation tries, in order. The first is the rotation with no wall kick.
    std::array<Tetramino, 5> kicks(Turn turn) const;

    constexpr auto operator<=>(const Tetramino&) const = default;
};

} // namespace petka::tetris
