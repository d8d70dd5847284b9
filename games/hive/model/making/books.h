#pragma once

#include "common/core/maths/random.h"
#include "games/hive/model/level.h"

/// The built-in levels: two books of five chapters each.
namespace petka::hive {

inline constexpr int kBooks = 2;
inline constexpr int kLevelsInBook = 100;
inline constexpr int kLevelsInChapter = 20;
inline constexpr int kCampaignLevels = kBooks * kLevelsInBook;
/// Among the embedded files.
inline constexpr std::array<const char*, kBooks> kBookFiles{":/levels/hive.txt", ":/levels/hive-2.txt"};

/// 100 different levels of plain cells, which climb from 2 bees to 6.
std::vector<Level> generateFirstBook(Seed seed);

/// A chapter for each kind of special cell, and one that mixes them. Each starts with its lessons and rises
/// in grade. No comb has the outline of another, or of one in `firstBook`.
std::vector<Level> generateSecondBook(Seed seed, const std::vector<Level>& firstBook);

} // namespace petka::hive
