#pragma once

#include "common/core/input/input.h"
#include "common/core/stage/stage.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

/// Helpers for the tests of every campaign's rules.
namespace petka::test {

/// The stages of a game's campaign, read without Qt.
inline std::vector<Stage> stageFilesOf(const std::string& game) {
    const std::filesystem::directory_iterator folder(PETKA_SOURCE "/resources/stages/" + game);
    const std::array<std::string, 3> languages{"mk", "ru", "en"};
    std::vector<Stage> stages;
    for (const std::filesystem::path& path : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        std::ostringstream text;
        text << std::ifstream(path).rdbuf();
        stages.push_back(parseStage(text.str(), languages, stages));
    }
    return stages;
}

/// Steps a round with one input, and returns all its events.
template <typename Round>
auto run(Round& round, int steps, const Input& input = {}) {
    decltype(round.step(input)) all;
    for (int step = 0; step < steps; ++step)
        for (const auto& event : round.step(input))
            all.push_back(event);
    return all;
}

template <typename Event>
int countOf(const std::vector<Event>& events, typename Event::Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

inline SeatInput holding(Buttons keys) {
    return {.held = keys};
}

} // namespace petka::test
