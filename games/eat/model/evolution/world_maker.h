#pragma once

#include "common/core/maths/random.h"
#include "games/eat/model/world/plan.h"

namespace petka::eat {

/// Returns a new world of `evolution` for this realm, as the lines of a stage below its `---`.
std::string makeWorld(Realm realm, Random& random);

} // namespace petka::eat
