#pragma once

#include "common/game/info/story.h"

namespace petka::adventures {

/// Returns the pages that come before a chapter, which is counted from 1.
std::vector<StoryPage> storyOf(int chapter);
Tableau graduation();

} // namespace petka::adventures
