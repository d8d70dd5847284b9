#pragma once

#include "common/core/maths/random.h"
#include "games/hive/model/level.h"

#include <stop_token>
#include <string_view>

namespace petka::hive {

struct Difficulty {
    std::string_view id;
    int bees;
};

inline constexpr std::array<Difficulty, 3> kDifficulties{{{"easy", 3}, {"medium", 4}, {"hard", 5}}};

struct Recipe {
    int bees = 2; ///< from 2 to 6
    std::vector<CellKind> specials{};
};

/// A recipe with this many kinds of special cell, drawn at random.
Recipe withSpecials(int bees, int kinds, Random& random);
/// That of a fresh puzzle with special cells, which has one kind or two.
Recipe withSomeSpecials(int bees, Random& random);

/// A connected, mirror-symmetric comb with exactly one solution, which uses every bee and can start with the
/// tray's first. It has each special kind of the recipe, and each `matters`. Once `stop` is requested it
/// returns an empty level.
Level generate(const Recipe& recipe, Random& random, const std::stop_token& stop = {});

} // namespace petka::hive
