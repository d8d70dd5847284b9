#pragma once

#include "common/text/text.h"
#include "games/eat/model/world/body.h"

namespace petka::eat {

struct MutationWords {
    Text name;
    Text effect;
};

MutationWords wordsFor(Mutation mutation);
/// Returns what the two mutations do together.
Text wordsFor(Combination combination);

} // namespace petka::eat
