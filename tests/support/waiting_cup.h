#pragma once

#include "common/storage/cup/cup_history.h"
#include "common/storage/cup/saved_cup.h"
#include "common/storage/players.h"
#include "common/text/stage_files.h"
#include "tests/support/files.h"

namespace petka::test {

/// Saves a cup of all the profile's players, whose second event is `key` and is about to open.
inline void saveCupAt(Profile& profile, const std::string& key, const cup::Format& format = {}) {
    std::vector<cup::Entrant> entrants;
    for (const PlayerProfile& player : players::all(profile))
        entrants.push_back(cups::entrantOf(player));
    cup::Cup cup(builtInEvents(), format, entrants, 1);
    while (!cup.heat().over())
        cup.record(std::array{cup.heat().event->par / (1 + cup.turnsToPlay().front().entrant)});
    cup.begin(*std::ranges::find(builtInEvents(), key, &Stage::key));
    profile.flush();
    writeFile(profile.folder().filePath("cup.json"), savedCupText({"sample", cup}));
}

} // namespace petka::test
