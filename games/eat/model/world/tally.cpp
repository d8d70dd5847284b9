#include "games/eat/model/world/tally.h"

#include "common/core/streak.h"
#include "games/eat/model/world/tuning.h"

namespace petka::eat {

Counts Tally::counts() const {
    Counts named{{"hits", hits},
                 {"dashes", dashes},
                 {"bites", bites},
                 {"poison", poison},
                 {"frenzy", frenzy},
                 {"caught", quarry},
                 {"bounces", bounces},
                 {"jumps", jumps},
                 {"attacks", attacks},
                 {"slowed", slowedTicks / kTicksPerSecond},
                 {"carried", carriedTicks / kTicksPerSecond},
                 {"hidden", hiddenTicks / kTicksPerSecond}};
    for (std::size_t species = 0; species < kTraits.size(); ++species)
        named.emplace(kTraits[species].id, eaten[species]);
    return named;
}

void Tally::fields(Fields saved) {
    for (const auto& [name, count] : {std::pair{"hits", &hits},
                                      {"dashes", &dashes},
                                      {"bites", &bites},
                                      {"poison", &poison},
                                      {"quarry", &quarry},
                                      {"bounces", &bounces},
                                      {"jumps", &jumps},
                                      {"attacks", &attacks},
                                      {"slowedTicks", &slowedTicks},
                                      {"carriedTicks", &carriedTicks},
                                      {"hiddenTicks", &hiddenTicks}})
        saved[name].number(*count, 0, kMostSteps);
    saved["frenzy"].number(frenzy, 1, Streak::kHighestMultiplier);
    saved["eaten"].array(eaten, [](int& count, Fields each) { each.number(count, 0, kMostSteps); });
}

} // namespace petka::eat
