#pragma once

#include "games/hive/model/cell.h"

namespace petka::hive {

/// A piece that the player places. `axes`, a non-empty set of the bits below, is where its honey runs.
struct Bee {
    static constexpr int kLevel = 1;   ///< The axis from left to right.
    static constexpr int kFalling = 2; ///< The axis from up-left to down-right.
    static constexpr int kRising = 4;  ///< The axis from up-right to down-left.
    static constexpr int kKinds = 7;

    int axes = kLevel;

    constexpr bool flies(int direction) const { return (axes >> (direction % 3) & 1) != 0; }

    constexpr auto operator<=>(const Bee&) const = default;
};

} // namespace petka::hive
