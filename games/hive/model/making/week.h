#pragma once

#include "games/hive/model/making/generator.h"

/// The daily puzzle, which grows through the week.
namespace petka::hive {

struct DayOfWeek {
    int bees;
    int specialKinds;
    int hardestOf; ///< so many puzzles are made, to choose from
};

/// From Monday on.
inline constexpr std::array<DayOfWeek, 7> kWeek{
    {{3, 0, 1}, {3, 0, 4}, {4, 0, 1}, {4, 0, 4}, {5, 0, 1}, {5, 1, 2}, {5, 2, 3}}};

/// Once `stop` is requested it returns an empty level.
Level generateDaily(const DayOfWeek& day, Seed seed, const std::stop_token& stop = {});

} // namespace petka::hive
