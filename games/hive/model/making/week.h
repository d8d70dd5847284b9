#pragma once

#include "games/hive/model/making/generator.h"

/// Generates the daily puzzle, which gets harder from Monday to Sunday.
namespace petka::hive {

struct DayOfWeek {
    int bees;
    int specialKinds;
    int hardestOf; ///< The number of puzzles that are generated. The hardest of them is used.
};

/// The settings for each day of the week, starting with Monday.
inline constexpr std::array<DayOfWeek, 7> kWeek{
    {{3, 0, 1}, {3, 0, 4}, {4, 0, 1}, {4, 0, 4}, {5, 0, 1}, {5, 1, 2}, {5, 2, 3}}};

/// Returns an empty level if `stop` is requested.
Level generateDaily(const DayOfWeek& day, Seed seed, const std::stop_token& stop = {});

} // namespace petka::hive
