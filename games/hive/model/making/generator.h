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
    int bees = 2; ///< The number of bees, from 2 to 6.
    std::vector<CellKind> specials{};
};

Recipe withSpecials(int bees, int kinds, Random& random);
Recipe withSomeSpecials(int bees, Random& random);

/// Generates a connected, mirror-symmetric level with exactly one solution, which uses every bee and can
/// start with `bees[0]`. Each kind in `recipe.specials` is present and passes `matters`. Returns an empty
/// level if `stop` is requested before one is found.
Level generate(const Recipe& recipe, Random& random, const std::stop_token& stop = {});

} // namespace petka::hive
