#pragma once

#include "games/hive/model/layout.h"
#include "games/hive/model/making/generator.h"

namespace petka::hive {

inline constexpr int kLessonsInChapter = 3;

/// How to generate one of the tutorial levels that open each chapter of the campaign's levels 101 to 200.
struct Lesson {
    Recipe recipe;
    /// Whether a level's solution demonstrates the rule that the lesson's text explains.
    bool (*isShownBy)(const Comb& comb, const Layout& solution);

    /// Whether the level's only solution passes `isShownBy`, and has no bee that fills just its own cell.
    bool isTaughtBy(const Level& level) const;
};

/// Tutorial level `index` of a chapter, both counted from 0. Chapter 0 starts at campaign level 101.
const Lesson& lessonOf(int chapter, int index);

} // namespace petka::hive
