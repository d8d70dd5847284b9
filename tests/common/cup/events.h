#pragma once

#include "common/cup/simulation.h"
#include "games/adventures/model/game.h"
#include "games/bubbles/model/game.h"
#include "games/eat/model/game.h"
#include "games/hive/model/timed/game.h"
#include "games/tetris/model/game.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace petka::test {

/// The events of the Family Cup, read without Qt.
inline const std::vector<Stage>& cupEvents() {
    static const std::vector<Stage> events = [] {
        const std::filesystem::directory_iterator folder(PETKA_SOURCE "/resources/events");
        std::vector<Stage> read;
        for (const std::filesystem::path& path : std::set<std::filesystem::path>(begin(folder), end(folder)))
            read.push_back(parseStage((std::ostringstream() << std::ifstream(path).rdbuf()).str()));
        return read;
    }();
    return events;
}

inline const Stage& cupEvent(const std::string& key) {
    return cupEvents().at(std::ranges::find(cupEvents(), key, &Stage::key) - cupEvents().begin());
}

inline const cup::RulesByGame& eventRules() {
    static const cup::RulesByGame games{{"adventures", rulesOf<adventures::Game>()},
                                        {"bubbles", rulesOf<bubbles::Game>()},
                                        {"eat", rulesOf<eat::Game>()},
                                        {"hive", rulesOf<hive::Game>()},
                                        {"tetris", rulesOf<tetris::Game>()}};
    return games;
}

} // namespace petka::test
