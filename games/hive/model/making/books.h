#pragma once

#include "common/core/maths/random.h"
#include "games/hive/model/level.h"

namespace petka::hive {

inline constexpr int kBooks = 2;
inline constexpr int kLevelsInBook = 100;
inline constexpr int kLevelsInChapter = 20;
inline constexpr int kCampaignLevels = kBooks * kLevelsInBook;
inline constexpr std::array<const char*, kBooks> kBookFiles{":/levels/hive.txt", ":/levels/hive-2.txt"};

std::vector<Level> generateFirstBook(Seed seed);

/// Generates the campaign's second hundred levels, whose outlines differ from each other and `firstBook`'s.
std::vector<Level> generateSecondBook(Seed seed, const std::vector<Level>& firstBook);

} // namespace petka::hive
