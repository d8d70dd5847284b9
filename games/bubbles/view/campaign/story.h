#pragma once

#include "common/game/info/story.h"
#include "games/bubbles/model/court/plan.h"

namespace petka::bubbles {

/// Returns the pages that open a town's chapter. The two friends follow a stolen bunch of heart balloons.
std::vector<StoryPage> storyOf(Town town);
Tableau flightHome();

} // namespace petka::bubbles
