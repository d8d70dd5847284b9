#pragma once

#include "common/audio/music/tune.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>

namespace petka::test {

/// Every tune in resources/music, by its name.
inline std::map<std::string, std::shared_ptr<const music::Tune>> allTunes() {
    std::map<std::string, std::shared_ptr<const music::Tune>> tunes;
    for (const auto& entry : std::filesystem::directory_iterator(PETKA_SOURCE "/resources/music")) {
        std::ostringstream text;
        text << std::ifstream(entry.path()).rdbuf();
        tunes[entry.path().stem().string()] = std::make_shared<music::Tune>(music::readTune(text.str()));
    }
    return tunes;
}

} // namespace petka::test
