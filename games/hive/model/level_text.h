#pragma once

#include "games/hive/model/level.h"

#include <stdexcept>
#include <string>

/// Reads and writes the level format of docs/hive-levels.md.
namespace petka::hive {

/// The highest `format:` that a level file may have. Format 2 added capped cells, chutes, larvae and flowers.
inline constexpr int kNewestLevelFormat = 2;
inline constexpr int kLargestLevelFileBytes = 1'000'000;

enum class Fault {
    NoLevel,
    UnknownFormat,
    NoBeesLine,
    WordsBeforeBees,
    NoBees,
    TooManyBees,
    NotAnAxis,
    RepeatedAxis,
    NotACell,
    RowOrWords,
    NotUtf8,
    TooWide,
    TooTall,
    NoCells
};

/// An error in a level's text. `what()` gives the cause in English, untranslated.
class LevelError : public std::runtime_error {
public:
    /// `found` is the offending character, row or format version, if `fault` has one that can be printed.
    LevelError(int line, Fault fault, std::string found = {});

    int line() const { return line_; }
    Fault fault() const { return fault_; }
    const std::string& found() const { return found_; }

private:
    int line_;
    Fault fault_;
    std::string found_;
};

/// Parses the levels in UTF-8 text, skipping chat. Throws LevelError if a level is faulty or none is found.
std::vector<Level> parseLevels(std::string_view text);
std::string formatLine(const std::vector<Level>& levels);
std::string levelText(const Level& level);
/// Returns the levels as text, shortening the rows of those that have no special cells.
std::string compactText(const std::vector<Level>& levels);

} // namespace petka::hive
