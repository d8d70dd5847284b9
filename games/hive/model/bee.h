#pragma once

#include "games/hive/model/cell.h"

namespace petka::hive {

/// A piece that the player places. Its honey runs both ways along each axis whose bit is set in `axes`.
struct Bee {
    static constexpr int kLevel = 1;   ///< The bit in `axes` for the horizontal axis.
    static constexpr int kFalling = 2; ///< The bit in `axes` for the axis from up-left to down-right.
    static constexpr int kRising = 4;  ///< The bit in `axes` for the axis from up-right to down-left.
    static constexpr int kKinds = 7;

    int axes = kLevel;

    constexpr bool flies(int direction) const { return (axes >> (direction % 3) & 1) != 0; }

    constexpr auto operator<=>(const Bee&) const = default;
};

} // namespace petka::hive
