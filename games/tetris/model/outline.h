#pragma once

#include "games/tetris/model/field.h"

#include <algorithm>
#include <bit>

namespace petka::tetris {

/// A field's filled cells as a bit mask for each row, so that a search can evaluate many landings quickly.
class Outline {
public:
    explicit Outline(const Field& field) : columns_(field.columns()), rows_(field.rows()) {
        for (int y = field.top(); y < rows_; ++y)
            for (int x = 0; x < columns_; ++x)
                bits_[y] |= field.at({x, y}).filled() ? 1U << x : 0;
    }

    struct Clear {
        int rows = 0;
        int ownCells = 0; ///< How many cells of the locked piece were in the cleared rows.
    };

    Clear lock(const std::array<Square, 4>& squares) {
        for (const Square square : squares)
            bits_[square.y] |= 1U << square.x;
        Clear clear;
        for (const Square square : squares)
            clear.ownCells += bits_[square.y] == full(columns_) ? 1 : 0;
        for (int y = 0; y < rows_ && clear.ownCells > 0; ++y) {
            if (bits_[y] != full(columns_))
                continue;
            ++clear.rows;
            std::shift_right(bits_.begin(), bits_.begin() + y + 1, 1);
            bits_.front() = 0;
        }
        return clear;
    }

    /// Counts the empty cells that have a block somewhere above them.
    int holes() const {
        int total = 0;
        unsigned roofed = 0;
        for (int y = 0; y < rows_; ++y) {
            total += std::popcount(roofed & ~bits_[y]);
            roofed |= bits_[y];
        }
        return total;
    }

    /// Rates how untidy the stack is: holes, ragged edges and deep one-column gaps all add to it. Holes count
    /// anywhere, and the rest only in the first `columns` columns.
    int roughness(int columns) const {
        const unsigned all = full(columns);
        int total = 4 * holes();
        unsigned above = 0;
        unsigned wellsAbove = 0;
        std::array<int, kColumns> depths{};
        for (int y = 0; y < rows_; ++y) {
            const unsigned row = bits_[y] & all;
            if (row == 0 && above == 0) {
                total += 2;
                continue;
            }
            const unsigned leftIsSolid = row << 1U | 1U;
            const unsigned withWall = row | 1U << columns;
            total += std::popcount(leftIsSolid ^ withWall) + std::popcount(row ^ above);
            const unsigned wells = ~row & leftIsSolid & withWall >> 1U & all;
            for (unsigned left = wells; left != 0; left &= left - 1) {
                const int x = std::countr_zero(left);
                depths[x] = (wellsAbove >> x & 1U) != 0 ? depths[x] + 1 : 1;
                total += depths[x];
            }
            above = row;
            wellsAbove = wells;
        }
        return total + std::popcount(above ^ all);
    }

    auto operator<=>(const Outline&) const = default;

private:
    static constexpr unsigned full(int columns) { return (1U << columns) - 1; }

    int columns_;
    int rows_;
    std::array<unsigned, kRows> bits_{};
};

} // namespace petka::tetris
