#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <vector>

namespace petka::hive {

inline constexpr int kMostBees = 8;

struct Level {
    Comb comb;
    std::vector<Bee> bees; ///< in the order of the tray

    /// It has bees, and something for them to fill. Only a draft may not.
    bool whole() const { return !bees.empty() && !comb.toFill().empty(); }
    bool operator==(const Level&) const = default;
};

struct Drop {
    int bee = 0; ///< its place in the tray
    Cell cell;

    auto operator<=>(const Drop&) const = default;
};

} // namespace petka::hive
