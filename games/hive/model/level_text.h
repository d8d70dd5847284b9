#pragma once

#include "games/hive/model/level.h"

#include <stdexcept>
#include <string>

/// The level format of docs/hive-levels.md.
namespace petka::hive {

/// Format 2 added the special cells.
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

/// `what()` is the cause in English, for the command line.
class LevelError : public std::runtime_error {
public:
    /// `found` is the character or the version that is at fault; empty for a control character.
    LevelError(int line, Fault fault, std::string found = {});

    int line() const { return line_; }
    Fault fault() const { return fault_; }
    const std::string& found() const { return found_; }

private:
    int line_;
    Fault fault_;
    std::string found_;
};

/// Reads UTF-8 text, and passes over the words of a message around the levels. Throws LevelError; never
/// returns an empty list.
std::vector<Level> parseLevels(std::string_view text);
/// The line "format: N", with the oldest version that can hold these levels.
std::string formatLine(const std::vector<Level>& levels);
std::string levelText(const Level& level);
/// Any number of levels. Plain ones have no space or hole that can be left out.
std::string compactText(const std::vector<Level>& levels);
/// `text` as a Markdown code block. Without one, a chat takes the backslash out of a bee, and flowers
/// for emphasis.
std::string fenced(const std::string& text);

} // namespace petka::hive
