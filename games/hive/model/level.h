#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <vector>

namespace petka::hive {

inline constexpr int kMostBees = 8;

struct Level {
    Comb comb;
    std::vector<Bee> bees; ///< The bees to place, in the order in which they are shown.

    /// Whether the level has both bees and cells to fill. One that is being edited may lack either.
    bool whole() const { return !bees.empty() && !comb.toFill().empty(); }
    bool operator==(const Level&) const = default;
};

struct Drop {
    int bee = 0; ///< The bee's index in `Level::bees`.
    Cell cell;

    auto operator<=>(const Drop&) const = default;
};

} // namespace petka::hive
