#pragma once

#include "games/eat/model/world/creature.h"

#include <span>
#include <vector>

namespace petka::eat {

/// A grid for finding the creatures near a point without looking at all the others.
class Neighbours {
public:
    void arrange(std::span<const Creature> creatures, const Box& world) {
        columns_ = world.right.whole() / kSquareUnits + 1;
        rows_ = world.bottom.whole() / kSquareUnits + 1;
        firstInSquare_.assign(static_cast<std::size_t>(columns_) * rows_, kEnd);
        nextInSquare_.resize(creatures.size());
        for (int index = 0; index < std::ssize(creatures); ++index) {
            if (!creatures[index].alive)
                continue;
            const Vec at = creatures[index].centre;
            int& first = firstInSquare_[squareOf(at.y, rows_) * columns_ + squareOf(at.x, columns_)];
            nextInSquare_[index] = first;
            first = index;
        }
    }

    /// Calls `visit` with the index of every creature whose centre is within `reach`, and of some beyond.
    template <typename Visit>
    void visitAround(Vec point, Fixed reach, Visit visit) const {
        const Box area = boxAround(point, {reach, reach});
        for (int row = squareOf(area.top, rows_); row <= squareOf(area.bottom, rows_); ++row)
            for (int column = squareOf(area.left, columns_); column <= squareOf(area.right, columns_);
                 ++column)
                for (int index = firstInSquare_[row * columns_ + column]; index != kEnd;
                     index = nextInSquare_[index])
                    visit(index);
    }

private:
    static constexpr int kSquareUnits = 160;
    static constexpr int kEnd = -1;

    static int squareOf(Fixed coordinate, int squares) {
        return std::clamp(coordinate.whole() / kSquareUnits, 0, squares - 1);
    }

    int columns_ = 0;
    int rows_ = 0;
    std::vector<int> firstInSquare_;
    std::vector<int> nextInSquare_;
};

} // namespace petka::eat
