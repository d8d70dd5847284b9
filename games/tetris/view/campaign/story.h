#pragma once

#include "common/game/info/story.h"

/// The story of Exam Session: a small T piece sits its exams.
namespace petka::tetris {

/// `chapter` runs from 1 to 4.
std::vector<StoryPage> storyOf(int chapter);
Tableau graduation();

} // namespace petka::tetris
