#pragma once

#include "games/hive/model/layout.h"
#include "games/hive/model/making/generator.h"

namespace petka::hive {

inline constexpr int kLessonsInChapter = 3;

/// One of the small levels that open a chapter of the second book.
struct Lesson {
    Recipe recipe;
    /// Whether a level's solution shows what the lesson's line of text says.
    bool (*isShownBy)(const Comb& comb, const Layout& solution);

    /// For a level with one solution: that shows the lesson, and no bee in it fills only its own cell.
    bool isTaughtBy(const Level& level) const;
};

/// Both are counted from 0.
const Lesson& lessonOf(int chapter, int place);

} // namespace petka::hive
