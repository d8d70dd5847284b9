#pragma once

#include "games/hive/model/level.h"

#include <stdexcept>
#include <string>

/// The level format of docs/hive-levels.md.
namespace petka::hive {

inline constexpr int kLevelFormat = 1;
inline constexpr int kLargestLevelFileBytes = 1'000'000;

class LevelError : public std::runtime_error {
public:
    LevelError(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
    int line() const { return line_; }

private:
    int line_;
};

/// Reads UTF-8 text. Throws LevelError; never returns an empty list.
std::vector<Level> parseLevels(std::string_view text);
std::string levelText(const Level& level);

} // namespace petka::hive
