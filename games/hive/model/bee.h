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

    constexpr auto operator<=>(const Bee&) const = default;
};

} // namespace petka::hive
