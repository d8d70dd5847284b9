#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <vector>

namespace petka::hive {

inline constexpr int kMostBees = 8;

struct Level {
    Comb comb;
    std::vector<Bee> bees; ///< In the order of the tray.

    /// Whether the level has bees, and cells to fill. Only the editor's draft may lack either.
    bool whole() const { return !bees.empty() && !comb.toFill().empty(); }
    bool operator==(const Level&) const = default;
};

struct Drop {
    int bee = 0; ///< The bee's index in the tray.
    Cell cell;

    auto operator<=>(const Drop&) const = default;
};

} // namespace petka::hive
