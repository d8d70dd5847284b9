#pragma once

#include "games/hive/model/cell.h"

namespace petka::hive {

/// A bee is a non-empty set of the three axes.
struct Bee {
    static constexpr int kLevel = 1;   ///< `-`
    static constexpr int kFalling = 2; ///< up-left and down-right
    static constexpr int kRising = 4;  ///< up-right and down-left
    static constexpr int kKinds = 7;

    int axes = kLevel;

    constexpr bool flies(int direction) const { return (axes >> (direction % 3) & 1) != 0; }

    /// Its own cell, and each ray up to the edge of the comb, a hole or one of the `blockers`.
    constexpr CellSet reach(Cell from, const CellSet& comb, const CellSet& blockers = {}) const {
        const CellSet open = comb - blockers;
        CellSet filled;
        filled.add(from);
        for (int direction = 0; direction < kDirections; ++direction)
            for (Cell cell = from.neighbour(direction); flies(direction) && open.has(cell);
                 cell = cell.neighbour(direction))
                filled.add(cell);
        return filled;
    }

    constexpr auto operator<=>(const Bee&) const = default;
};

} // namespace petka::hive
