#pragma once

#include "common/round/result.h"
#include "games/tetris/model/tetramino.h"

#include <numeric>

namespace petka::tetris {

/// The pieces that have locked in a well and the rows that they cleared, for the statistics.
struct PieceCounts {
    std::array<int, kShapes.size()> locked{}; ///< The number of pieces of each shape, in the order of Shape.
    int rows = 0;

    int pieces() const { return std::accumulate(locked.begin(), locked.end(), 0); }

    PieceCounts operator+(PieceCounts sum) const {
        std::ranges::transform(locked, sum.locked, sum.locked.begin(), std::plus());
        sum.rows += rows;
        return sum;
    }

    /// Returns this well's `SideResult::totals`: one game, plus its pieces and rows if `personPlaced`.
    Counts totals(bool personPlaced = true) const {
        Counts counts{{"games", 1}, {"rows", personPlaced ? rows : 0}};
        for (std::size_t shape = 0; personPlaced && shape < locked.size(); ++shape)
            counts[std::string("pieces/") + kShapeLetters[shape]] = locked[shape];
        return counts;
    }

    // The limit on `rows` keeps a loaded level low, because `fallMicros` loops once for each level.
    void fields(Fields saved) {
        saved["locked"].array(locked, [](int& count, Fields each) { each.number(count, 0, 1'000'000); });
        saved["rows"].number(rows, 0, 50'000);
    }
};

} // namespace petka::tetris
