#pragma once

#include "games/eat/model/campaign/creature.h"

#include <span>
#include <vector>

namespace petka::eat {

/// A grid for finding the creatures around a point, at a cost that does not depend on how many there are
/// elsewhere.
class Neighbours {
public:
    /// Sorts the living into the squares of the world.
    void arrange(std::span<const Creature> creatures, const Box& world) {
        columns_ = world.right.whole() / kSquareUnits + 1;
        rows_ = world.bottom.whole() / kSquareUnits + 1;
        firstInSquare_.assign(static_cast<std::size_t>(columns_) * rows_, kEnd);
        nextInSquare_.resize(creatures.size());
        for (int place = 0; place < std::ssize(creatures); ++place) {
            if (!creatures[place].alive)
                continue;
            const Vec at = creatures[place].centre;
            int& first = firstInSquare_[squareOf(at.y, rows_) * columns_ + squareOf(at.x, columns_)];
            nextInSquare_[place] = first;
            first = place;
        }
    }

    /// Calls `visit` with the place of every creature whose middle is within `reach`, and of some beyond.
    template <typename Visit>
    void visitAround(Vec point, Fixed reach, Visit visit) const {
        const Box area = boxAround(point, {reach, reach});
        for (int row = squareOf(area.top, rows_); row <= squareOf(area.bottom, rows_); ++row)
            for (int column = squareOf(area.left, columns_); column <= squareOf(area.right, columns_);
                 ++column)
                for (int place = firstInSquare_[row * columns_ + column]; place != kEnd;
                     place = nextInSquare_[place])
                    visit(place);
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
