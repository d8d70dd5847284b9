#pragma once

#include "games/hive/model/layout.h"
#include "games/hive/model/making/generator.h"

namespace petka::hive {

inline constexpr int kLessonsInChapter = 3;

/// One of the small levels that open a chapter of the second book.
struct Lesson {
    Recipe recipe;
    /// Whether a level's solution demonstrates the rule that the lesson's text explains.
    bool (*isShownBy)(const Comb& comb, const Layout& solution);

    /// Whether the level's only solution passes `isShownBy`, and has no bee that fills just its own cell.
    bool isTaughtBy(const Level& level) const;
};

/// `chapter` and `index` are counted from 0.
const Lesson& lessonOf(int chapter, int index);

} // namespace petka::hive
