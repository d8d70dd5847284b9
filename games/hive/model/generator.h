#pragma once

#include "common/core/random.h"
#include "games/hive/model/level.h"

#include <stop_token>
#include <string_view>

namespace petka::hive {

struct Difficulty {
    std::string_view id;
    int bees;
};

inline constexpr std::array<Difficulty, 3> kDifficulties{{{"easy", 3}, {"medium", 4}, {"hard", 5}}};
inline constexpr int kCampaignLevels = 100;

/// A connected, mirror-symmetric comb for 2 to 6 bees, with exactly one solution, which uses them all and can
/// start with the tray's first. Once `stop` is requested it returns an empty level.
Level generate(int bees, Random& random, const std::stop_token& stop = {});

/// 100 different levels that climb from 2 bees to 6.
std::vector<Level> generateCampaign(Seed seed);

} // namespace petka::hive
