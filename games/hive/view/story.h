#pragma once

#include "common/game/info/story.h"

/// The story of The Hive: a swarm gathers honey for its queen, and then sees a year through.
namespace petka::hive {

/// `chapter` runs from 1 to 10.
std::vector<StoryPage> storyOf(int chapter);
Tableau harvest();
Tableau honeyFair();

} // namespace petka::hive
