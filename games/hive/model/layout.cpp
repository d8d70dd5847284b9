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

CellSet Layout::honey(const CellSet& comb) const {
    CellSet filled;
    for (const Placed& each : placed_)
        filled = filled | each.bee.reach(each.cell, comb, occupied_);
    return filled;
}

CellSet Layout::blockersOf(const Placed& placed, const CellSet& comb) const {
    CellSet blockers;
    for (int direction = 0; direction < kDirections; ++direction) {
        if (!placed.bee.flies(direction))
            continue;
        Cell cell = placed.cell.neighbour(direction);
        while (comb.has(cell) && !occupied_.has(cell))
            cell = cell.neighbour(direction);
        if (comb.has(cell))
            blockers.add(cell);
    }
    return blockers;
}

int Layout::forcedPairs(const CellSet& comb) const {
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
