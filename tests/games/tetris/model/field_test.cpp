#include "games/tetris/model/field.h"

#include <algorithm>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

using Kicks = std::map<std::string, std::string>;

// The tables as they are published: states 0, R, 2, L, and y growing upward.
const Kicks kPublished{{"0R", "0 0 -1 0 -1 1 0 -2 -1 -2"}, {"R0", "0 0 1 0 1 -1 0 2 1 2"},
                       {"R2", "0 0 1 0 1 -1 0 2 1 2"},     {"2R", "0 0 -1 0 -1 1 0 -2 -1 -2"},
                       {"2L", "0 0 1 0 1 1 0 -2 1 -2"},    {"L2", "0 0 -1 0 -1 -1 0 2 -1 2"},
                       {"L0", "0 0 -1 0 -1 -1 0 2 -1 2"},  {"0L", "0 0 1 0 1 1 0 -2 1 -2"}};
const Kicks kPublishedLong{{"0R", "0 0 -2 0 1 0 -2 -1 1 2"}, {"R0", "0 0 2 0 -1 0 2 1 -1 -2"},
                           {"R2", "0 0 -1 0 2 0 -1 2 2 -1"}, {"2R", "0 0 1 0 -2 0 1 -2 -2 1"},
                           {"2L", "0 0 2 0 -1 0 2 1 -1 -2"}, {"L2", "0 0 -2 0 1 0 -2 -1 1 2"},
                           {"L0", "0 0 1 0 -2 0 1 -2 -2 1"}, {"0L", "0 0 -1 0 2 0 -1 2 2 -1"}};

Field solidBut(const Tetramino& room) {
    Field field;
    for (int y = 0; y < kRows; ++y)
        for (int x = 0; x < kColumns; ++x)
            field.at({x, y}) = {Shape::O};
    for (const Square square : room.squares())
        field.at(square) = {};
    return field;
}

void expectPublishedKicks(const Tetramino& piece, Turn turn) {
    const std::string states = "0R2L";
    const int next = (piece.quarters + static_cast<int>(turn)) % 4;
    std::istringstream offsets(
        (piece.shape == Shape::I ? kPublishedLong : kPublished).at({states[piece.quarters], states[next]}));
    for (const Tetramino& kick : piece.kicks(turn)) {
        Square offset;
        offsets >> offset.x >> offset.y;
        const Tetramino expected{piece.shape, piece.corner + Square{offset.x, -offset.y}, next};
        EXPECT_EQ(kick, expected);
        EXPECT_EQ(solidBut(expected).turned(piece, turn), expected);
    }
}

TEST(TetrisField, EveryKickOfEveryPieceInBothDirections) {
    for (const Shape shape : {Shape::T, Shape::Z, Shape::S, Shape::L, Shape::J, Shape::I})
        for (int quarters = 0; quarters < 4; ++quarters)
            for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise})
                expectPublishedKicks({shape, {5, 10}, quarters}, turn);
    const Tetramino square{Shape::O, {5, 10}};
    for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise})
        for (const Tetramino& kick : square.kicks(turn))
            EXPECT_TRUE(std::ranges::is_permutation(kick.squares(), square.squares()));
}

TEST(TetrisField, TheFirstKickThatFitsIsTakenAndAShaftRefuses) {
    const Tetramino atWall{Shape::I, {-2, 10}, 1};
    EXPECT_EQ(Field().turned(atWall, Turn::Clockwise), (Tetramino{Shape::I, {0, 10}, 2}));
    EXPECT_FALSE(solidBut(atWall).turned(atWall, Turn::Clockwise));
}

TEST(TetrisField, AnySetOfFullRowsGoesAndTheRestMoveDown) {
    for (unsigned full = 1; full < 16; ++full) {
        Field field;
        std::vector<int> expected;
        for (int row = 0; row < 4; ++row) {
            const bool isFull = (full >> row & 1U) != 0;
            for (int x = 1; x < (isFull ? kColumns : 2); ++x)
                field.at({x, 19 + row}) = {kShapes[row]};
            if (isFull)
                expected.push_back(19 + row);
        }
        field.at({5, 18}) = {Shape::J};
        EXPECT_EQ(field.lock({Shape::I, {-2, 19}, 1}), expected);
        int y = kRows - 1;
        for (int row = 3; row >= 0; --row) {
            if ((full >> row & 1U) == 0) {
                EXPECT_EQ(field.at({1, y--}).shape, kShapes[row]);
            }
        }
        EXPECT_EQ(field.at({5, y}).shape, Shape::J);
    }
}

TEST(TetrisField, PiecesAppearCentred) {
    for (const Shape shape : kShapes) {
        const auto [left, right] = std::ranges::minmax(Tetramino::appearing(shape).squares(), {}, &Square::x);
        EXPECT_LE(std::abs(left.x - (kColumns - 1 - right.x)), 1);
    }
}

} // namespace
} // namespace petka::tetris
