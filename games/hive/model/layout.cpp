#include "games/hive/model/layout.h"

#include <algorithm>

namespace petka::hive {

void Layout::push(Placed placed) {
    placed_.push_back(placed);
    occupied_.add(placed.cell);
}

void Layout::pop() {
    occupied_.remove(placed_.back().cell);
    placed_.pop_back();
}

Flow Layout::flow(const Comb& comb) const {
    Flow all;
    for (const Placed& each : placed_)
        all = all | flowOf(comb, each.bee, each.cell, occupied_);
    return all;
}

bool Layout::fills(const Comb& comb) const {
    if (!(occupied_ - comb.plain()).empty())
        return false;
    const Flow all = flow(comb);
    return all.honey == comb.toFill() && all.wetLarvae.empty();
}

CellSet Layout::blockersOf(const Placed& placed, const Comb& comb) const {
    return flowOf(comb, placed.bee, placed.cell, occupied_).blockers;
}

int Layout::forcedPairs(const Comb& comb) const {
    int pairs = 0;
    for (const Placed& each : placed_)
        pairs += blockersOf(each, comb).size();
    return pairs;
}

std::vector<Drop> Layout::order(const Level& level) const {
    std::vector<Drop> drops;
    CellSet waiting = occupied_;
    const auto dropNext = [&] {
        for (int bee = 0; bee < std::ssize(level.bees); ++bee) {
            const auto ready = std::ranges::find_if(placed_, [&](const Placed& each) {
                return each.bee == level.bees[bee] && waiting.has(each.cell) &&
                       (blockersOf(each, level.comb) & waiting).empty();
            });
            if (ready != placed_.end() && std::ranges::count(drops, bee, &Drop::bee) == 0) {
                drops.push_back({bee, ready->cell});
                waiting.remove(ready->cell);
                return true;
            }
        }
        return false;
    };
    while (!waiting.empty())
        if (!dropNext())
            return {};
    return drops;
}

} // namespace petka::hive
