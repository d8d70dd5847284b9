#include "games/hive/model/level_text.h"

#include "common/core/stage/stage_reader.h"
#include "games/hive/model/typed_text.h"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

namespace petka::hive {
namespace {

constexpr std::string_view kAxisMarks = "-\\/";

constexpr std::string_view kPlainMarks = "o0.";
constexpr std::string_view kRowMarks = "o0.x!*123456";
/// The characters of special cells that are also common in ordinary messages.
constexpr std::string_view kEverydayMarks = "!*123456";
constexpr std::string_view kFence = "```";
/// The longest prefix, in bytes, that is searched for a sender's name. It includes a chat's date and time.
constexpr std::size_t kLongestSender = 200;

std::string shownCharacter(std::string_view text) {
    return static_cast<unsigned char>(text[0]) < ' ' ? std::string() : std::string(firstCharacter(text));
}

/// Strips a line's comment and leading quote marks, and splits the rest at each code fence.
std::vector<std::string> splitAtFences(std::string line) {
    line.erase(std::min(line.find('#'), line.size()));
    line.erase(0, line.find_first_not_of("> "));
    std::vector<std::string> parts;
    for (std::size_t start = 0; start != std::string::npos;) {
        const std::size_t fence = std::min(line.find(kFence, start), line.find("~~~", start));
        parts.push_back(line.substr(start, fence - start));
        start = fence == std::string::npos
                    ? fence
                    : std::min(line.find_first_not_of(line[fence], fence), line.size());
    }
    return parts;
}

bool listsBees(std::string_view packed) {
    return !packed.empty() && packed.find_first_not_of("-\\/,") == std::string_view::npos;
}

/// Whether a line can start a level: a "format:" line, a "bees:" line or a code fence.
bool opensLevel(std::string line) {
    std::erase(line, ' ');
    return line.starts_with("bees:") || line.starts_with("format:") || line.starts_with(kFence);
}

/// Removes the characters that suit both rows and messages. A final "!" stays, since it suggests a greeting.
std::string withoutSpecials(std::string line) {
    const std::size_t end = line.find_last_not_of("! ") + 1;
    const std::string last = line.substr(end);
    line.resize(end);
    std::erase_if(line,
                  [](char character) { return kEverydayMarks.find(character) != std::string_view::npos; });
    return line + last;
}

std::string beesLine(const Level& level) {
    std::string line = "bees:";
    for (const Bee bee : level.bees) {
        line += ' ';
        for (int axis = 0; axis < 3; ++axis)
            if (bee.flies(axis))
                line += kAxisMarks[axis];
    }
    return line;
}

std::string causeOf(Fault fault, const std::string& found) {
    const std::string character = found.empty() ? "a control character" : '\'' + found + '\'';
    const auto pastLimit = [](int limit, const std::string& things) {
        return "more than " + std::to_string(limit) + ' ' + things + ", which is the limit";
    };
    switch (fault) {
    case Fault::NoLevel: return "no level here; a level starts with a line such as 'bees: -/ -'";
    case Fault::UnknownFormat:
        return "format '" + found + "' is not known; this Petka reads up to format " +
               std::to_string(kNewestLevelFormat);
    case Fault::NoBeesLine: return "a level has to start with a 'bees:' line";
    case Fault::WordsBeforeBees: return "there are words before 'bees:'; put them on a line of their own";
    case Fault::NoBees: return "no bees after 'bees:'";
    case Fault::TooManyBees: return pastLimit(kMostBees, "bees");
    case Fault::NotAnAxis: return character + " is not an axis; a bee is written with - \\ /";
    case Fault::RepeatedAxis: return "a bee has " + character + " twice; put a space between two bees";
    case Fault::NotACell:
        return character + " is neither a cell (o), a hole (.) nor a special cell (x ! * 1-6)";
    case Fault::RowOrWords:
        return '\'' + found +
               "' may be a row or not; end it with a hole (.) if it is, or start it with # if not";
    case Fault::NotUtf8: return "the file is not in UTF-8; save it with the encoding UTF-8";
    case Fault::TooWide: return pastLimit(kSide, "cells in a row");
    case Fault::TooTall: return pastLimit(kSide, "rows");
    case Fault::NoCells: return "this level has no cells";
    }
    return {};
}

class Reader {
public:
    std::vector<Level> read(std::string_view text) {
        std::istringstream lines(plainText(text));
        for (std::string line; std::getline(lines, line);) {
            ++line_;
            line = withoutSender(line);
            quoted_ = line.starts_with('>');
            const std::vector<std::string> parts = splitAtFences(line);
            for (const std::string& part : parts) {
                readLine(part);
                if (&part != &parts.back())
                    fenceClosed_ = rows_ > 0;
            }
        }
        finishLevel();
        if (levels_.empty())
            throw LevelError(1, Fault::NoLevel);
        return levels_;
    }

private:
    /// An ambiguous line, which counts as a row only if a definite row follows it.
    struct Doubtful {
        std::string row;
        int line;
        bool mayBeLastRow; ///< If no row follows, the line is reported as an error rather than skipped.
    };

    [[noreturn]] void fail(Fault fault, const std::string& found = {}) const {
        throw errorHere(fault, found);
    }

    LevelError errorHere(Fault fault, const std::string& found) const {
        return {line_, found == kUndecodable ? Fault::NotUtf8 : fault, found};
    }

    /// Whether a blank line, or the end of a quotation, stands between the last row and this line.
    bool setApart() const { return line_ - lastRowLine_ > rowSpacing_ || (lastRowQuoted_ && !quoted_); }

    /// Strips the sender that a chat puts before a copied message, as in "[12:03] Ana: bees: - /". Each row
    /// may be a message of its own, so the sender's name is remembered.
    std::string withoutSender(const std::string& line) {
        for (std::size_t colon = line.find(':'); colon < std::min(line.find('#'), kLongestSender);
             colon = line.find(':', colon + 1)) {
            const std::string rest = line.substr(colon + 1);
            const std::string before = line.substr(0, colon);
            const std::string name = before.substr(before.find_last_of(" ]") + 1);
            if (opensLevel(rest) && !opensLevel(line))
                sender_ = name;
            if (!name.empty() && name == sender_ && !opensLevel(line))
                return rest;
        }
        return line;
    }

    void readLine(const std::string& line) {
        std::string packed = line;
        std::erase(packed, ' ');
        if (packed.starts_with("bees:"))
            readBees(line.substr(line.find(':') + 1));
        else if (packed.starts_with("format:"))
            readFormat(packed.substr(packed.find(':') + 1));
        else if (const std::size_t bees = packed.find("bees:");
                 bees != std::string::npos && listsBees(packed.substr(bees + 5)))
            fail(Fault::WordsBeforeBees);
        else if (!levels_.empty() && !fenceClosed_)
            readInLevel(line, withoutMarkdown(packed));
        else if (packed.find_first_not_of(kPlainMarks) == std::string::npos &&
                 packed.find_first_of("o0") != std::string::npos)
            fail(Fault::NoBeesLine);
    }

    void readInLevel(const std::string& line, const std::string& packed) {
        const std::size_t wrong = packed.find_first_not_of(kRowMarks);
        if (packed.empty())
            return;
        if (wrong == std::string::npos && isSurelyRow(line, packed)) {
            for (const Doubtful& before : std::exchange(doubtful_, {}))
                readRow(before.row, before.line);
            readRow(packed, line_);
        } else if (wrong == std::string::npos) {
            doubtful_.push_back(
                {packed, line_, looksLikeRow(line, setApart()) || (hasSpecials() && !setApart())});
        } else if (looksLikeRow(hasSpecials() ? withoutSpecials(line) : line, setApart())) {
            fail(Fault::NotACell, shownCharacter(packed.substr(wrong)));
        } else if (!words_) {
            words_ = errorHere(Fault::NotACell, shownCharacter(packed.substr(wrong)));
        }
    }

    bool hasSpecials() const { return formatHasSpecials_ || !levels_.back().comb.specials().empty(); }

    /// Lines such as "***", "2." and "10" consist of cell characters, but are likely a divider or title.
    bool isSurelyRow(const std::string& line, const std::string& packed) const {
        if (packed.find_first_not_of(kPlainMarks) == std::string::npos ||
            (packed.size() > 2 && packed.find('o') != std::string::npos))
            return true;
        if (setApart())
            return looksLikeRow(line, true) && packed.find_first_of("o.") != std::string::npos;
        const bool emphatic = packed.starts_with("**") || packed.starts_with("!!");
        const bool rule = packed.size() > 2 && packed.find_first_not_of(packed.front()) == std::string::npos;
        return !emphatic || looksLikeRow(line, false) || rows_ == 0 || (hasSpecials() && !rule);
    }

    void readFormat(const std::string& version) {
        if (version != "1" && version != std::to_string(kNewestLevelFormat))
            fail(Fault::UnknownFormat, version.substr(0, 20));
        formatHasSpecials_ = version != "1";
    }

    void readBees(std::string list) {
        finishLevel();
        beesLine_ = lastRowLine_ = line_;
        rows_ = 0;
        words_.reset();
        doubtful_.clear();
        fenceClosed_ = false;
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
                fail(Fault::NotAnAxis, shownCharacter(word));
            if ((axes & 1 << axis) != 0)
                fail(Fault::RepeatedAxis, shownCharacter(word));
            axes |= 1 << axis;
        }
        return {axes};
    }

    void readRow(std::string_view row, int line) {
        if (words_)
            throw LevelError(*words_);
        if (row.size() > kSide)
            throw LevelError(line, Fault::TooWide);
        if (rows_ == kSide)
            throw LevelError(line, Fault::TooTall);
        for (int column = 0; column < std::ssize(row); ++column)
            levels_.back().comb.set({rows_, column},
                                    CellType::fromCharacter(row[column]).value_or(CellType{CellKind::Plain}));
        rowSpacing_ = line - lastRowLine_;
        lastRowLine_ = line;
        lastRowQuoted_ = quoted_;
        ++rows_;
    }

    void finishLevel() const {
        if (const auto open = std::ranges::find(doubtful_, true, &Doubtful::mayBeLastRow);
            open != doubtful_.end())
            throw LevelError(open->line, Fault::RowOrWords, open->row.substr(0, kSide));
        if (!levels_.empty() && levels_.back().comb.toFill().empty())
            throw words_.value_or(LevelError(beesLine_, Fault::NoCells));
    }

    std::vector<Level> levels_;
    std::string sender_; ///< The last word of the sender's name on the level's first line.
    int line_ = 0;
    int beesLine_ = 0;
    int rows_ = 0;
    bool quoted_ = false;
    bool lastRowQuoted_ = false;
    int lastRowLine_ = 0;
    int rowSpacing_ = 1;       ///< The distance in lines between the last two rows; some people double-space.
    bool fenceClosed_ = false; ///< Whether the code block around the current level has ended.
    /// Words after a level are skipped as a greeting or a title. This error is thrown if a row follows them.
    std::optional<LevelError> words_;
    std::vector<Doubtful> doubtful_;
    bool formatHasSpecials_ = false;
};

} // namespace

LevelError::LevelError(int line, Fault fault, std::string found)
    : std::runtime_error(causeOf(fault, found)), line_(line), fault_(fault), found_(std::move(found)) {}

std::vector<Level> parseLevels(std::string_view text) {
    return Reader().read(text);
}

std::string formatLine(const std::vector<Level>& levels) {
    const bool plain =
        std::ranges::all_of(levels, [](const Level& level) { return level.comb.specials().empty(); });
    return "format: " + std::to_string(plain ? 1 : kNewestLevelFormat) + '\n';
}

std::string levelText(const Level& level) {
    std::string text = beesLine(level);
    Cell last;
    for (const Cell cell : level.comb.cells())
        last = {cell.row, std::max(last.column, cell.column)};
    for (int row = 0; row <= last.row; ++row) {
        text += '\n';
        for (int column = 0; column <= last.column; ++column) {
            if (column > 0 || row % 2 == 1)
                text += ' ';
            text += level.comb.at({row, column}).character();
        }
    }
    return text + '\n';
}

std::string compactText(const std::vector<Level>& levels) {
    std::string text;
    for (const Level& level : levels) {
        if (!level.comb.specials().empty()) {
            text += levelText(level);
            continue;
        }
        text += beesLine(level);
        std::vector<std::string> rows;
        for (const Cell cell : level.comb.cells()) {
            rows.resize(cell.row + 1, ".");
            rows.back().resize(cell.column, '.');
            rows.back() += 'o';
        }
        for (const std::string& row : rows)
            text += '\n' + row;
        text += '\n';
    }
    return text;
}

} // namespace petka::hive
