#include "games/hive/model/level_text.h"

#include <algorithm>
#include <sstream>

namespace petka::hive {
namespace {

constexpr std::string_view kAxisMarks = "-\\/";

/// What keyboards and editors put in place of the plain characters. CRLF has to come before CR.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kSpellings{{{"\r\n", "\n"},
                                                                                    {"\r", "\n"},
                                                                                    {"\uFEFF", ""},
                                                                                    {"\u200B", ""},
                                                                                    {"\t", " "},
                                                                                    {"\u00A0", " "},
                                                                                    {"о", "o"},
                                                                                    {"О", "o"},
                                                                                    {"…", "..."},
                                                                                    {"–", "-"},
                                                                                    {"—", "-"},
                                                                                    {"−", "-"}}};

std::string plain(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto* spelling = std::ranges::find_if(
            kSpellings, [text](const auto& each) { return text.starts_with(each.first); });
        if (spelling != kSpellings.end())
            result += spelling->second;
        else
            result += text[0] >= 'A' && text[0] <= 'Z' ? static_cast<char>(text[0] - 'A' + 'a') : text[0];
        text.remove_prefix(spelling != kSpellings.end() ? spelling->first.size() : 1);
    }
    return result;
}

/// The character that `text` starts with; none if it cannot be shown.
std::string firstOf(std::string_view text) {
    if (static_cast<unsigned char>(text[0]) < ' ')
        return {};
    return std::string(text.substr(0, std::max(1, std::countl_one(static_cast<unsigned char>(text[0])))));
}

std::string causeOf(Fault fault, const std::string& found) {
    const std::string character = found.empty() ? "a control character" : '\'' + found + '\'';
    const auto pastLimit = [](int limit, const std::string& things) {
        return "more than " + std::to_string(limit) + ' ' + things + ", which is the limit";
    };
    switch (fault) {
    case Fault::NoLevel: return "no level here; a level starts with a line such as 'bees: -/ -'";
    case Fault::UnknownFormat:
        return "format '" + found + "' is not known; this Petka reads format " + std::to_string(kLevelFormat);
    case Fault::NoBeesLine: return "a level has to start with a 'bees:' line";
    case Fault::NoBees: return "no bees after 'bees:'";
    case Fault::TooManyBees: return pastLimit(kMostBees, "bees");
    case Fault::NotAnAxis: return character + " is no axis; a bee is made of - \\ /";
    case Fault::RepeatedAxis: return "a bee has " + character + " twice; put a space between two bees";
    case Fault::NotACell: return character + " is neither a cell (o) nor a hole (.)";
    case Fault::TooWide: return pastLimit(kSide, "cells in a row");
    case Fault::TooTall: return pastLimit(kSide, "rows");
    case Fault::NoCells: return "this level has no cells";
    }
    return {};
}

class Reader {
public:
    std::vector<Level> read(std::string_view text) {
        std::istringstream lines(plain(text));
        for (std::string line; std::getline(lines, line);) {
            ++line_;
            line.erase(std::min(line.find('#'), line.size()));
            std::string packed = line;
            std::erase(packed, ' ');
            if (packed.starts_with("bees:"))
                readBees(line.substr(line.find(':') + 1));
            else if (packed.starts_with("format:"))
                readFormat(packed.substr(packed.find(':') + 1));
            else if (!packed.empty())
                readRow(packed);
        }
        finishLevel();
        if (levels_.empty())
            throw LevelError(1, Fault::NoLevel);
        return levels_;
    }

private:
    [[noreturn]] void fail(Fault fault, const std::string& found = {}) const {
        throw LevelError(line_, fault, found);
    }

    void readFormat(const std::string& version) const {
        if (version != std::to_string(kLevelFormat))
            fail(Fault::UnknownFormat, version.substr(0, 20));
    }

    void readBees(std::string list) {
        finishLevel();
        beesLine_ = line_;
        rows_ = 0;
        std::vector<Bee>& bees = levels_.emplace_back().bees;
        std::ranges::replace(list, ',', ' ');
        std::istringstream words(list);
        for (std::string word; words >> word;) {
            if (bees.size() == kMostBees)
                fail(Fault::TooManyBees);
            bees.push_back(readBee(word));
        }
        if (bees.empty())
            fail(Fault::NoBees);
    }

    Bee readBee(std::string_view word) const {
        int axes = 0;
        for (; !word.empty(); word.remove_prefix(1)) {
            const std::size_t axis = kAxisMarks.find(word[0]);
            if (axis == std::string_view::npos)
                fail(Fault::NotAnAxis, firstOf(word));
            if ((axes & 1 << axis) != 0)
                fail(Fault::RepeatedAxis, firstOf(word));
            axes |= 1 << axis;
        }
        return {axes};
    }

    void readRow(std::string_view row) {
        if (levels_.empty())
            fail(Fault::NoBeesLine);
        if (const std::size_t wrong = row.find_first_not_of("o0."); wrong != std::string_view::npos)
            fail(Fault::NotACell, firstOf(row.substr(wrong)));
        if (row.size() > kSide)
            fail(Fault::TooWide);
        if (rows_ == kSide)
            fail(Fault::TooTall);
        for (int column = 0; column < std::ssize(row); ++column)
            if (row[column] != '.')
                levels_.back().comb.add({rows_, column});
        ++rows_;
    }

    void finishLevel() const {
        if (!levels_.empty() && levels_.back().comb.empty())
            throw LevelError(beesLine_, Fault::NoCells);
    }

    std::vector<Level> levels_;
    int line_ = 0;
    int beesLine_ = 0;
    int rows_ = 0;
};

} // namespace

LevelError::LevelError(int line, Fault fault, std::string found)
    : std::runtime_error(causeOf(fault, found)), line_(line), fault_(fault), found_(std::move(found)) {}

std::vector<Level> parseLevels(std::string_view text) {
    return Reader().read(text);
}

std::string levelText(const Level& level) {
    std::string text = "bees:";
    for (const Bee bee : level.bees) {
        text += ' ';
        for (int axis = 0; axis < 3; ++axis)
            if (bee.flies(axis))
                text += kAxisMarks[axis];
    }
    Cell last;
    for (const Cell cell : level.comb)
        last = {cell.row, std::max(last.column, cell.column)};
    for (int row = 0; row <= last.row; ++row) {
        text += '\n';
        for (int column = 0; column <= last.column; ++column) {
            if (column > 0 || row % 2 == 1)
                text += ' ';
            text += level.comb.has({row, column}) ? 'o' : '.';
        }
    }
    return text + '\n';
}

} // namespace petka::hive
