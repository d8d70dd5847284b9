#pragma once

#include "games/hive/model/bee.h"

#include <vector>

namespace petka::hive {

inline constexpr int kMostBees = 8;

struct Level {
    CellSet comb;
    std::vector<Bee> bees; ///< in the order of the tray

    bool operator==(const Level&) const = default;
};

struct Drop {
    int bee = 0; ///< its place in the tray
    Cell cell;

    auto operator<=>(const Drop&) const = default;
};

} // namespace petka::hive
