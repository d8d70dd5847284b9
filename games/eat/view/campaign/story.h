#pragma once

#include "common/game/info/story.h"
#include "games/eat/model/world/plan.h"

namespace petka::eat {

Text nameOfRealm(Realm realm);
/// Returns the pages that open the realm's chapter.
std::vector<StoryPage> storyOf(Realm realm);
/// Returns the campaign's ending.
Tableau newSun();

} // namespace petka::eat
