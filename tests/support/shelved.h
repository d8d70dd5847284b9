#pragma once

#include "common/storage/family_shelf.h"
#include "games/hive/view/puzzles/draft.h"

namespace petka::test {

/// Returns the levels of The Hive that this player has on the family's shelf, the latest first.
inline std::vector<hive::Level> shelvedLevelsOf(const PlayerProfile& player) {
    std::vector<hive::Level> levels;
    for (const family_shelf::Entry& entry : family_shelf::all(player.shared(), {"hive"}))
        if (entry.owner == player)
            levels.push_back(hive::levelOfStage(entry.stage()));
    return levels;
}

} // namespace petka::test
