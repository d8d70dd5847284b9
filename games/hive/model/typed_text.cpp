#include "games/hive/model/typed_text.h"

#include "common/core/stage/stage_reader.h"

#include <algorithm>
#include <array>

namespace petka::hive {
namespace {

struct Spelling {
    std::string_view plain;
    std::string_view typed; ///< Each of these characters is replaced by `plain`.
};

constexpr std::array<Spelling, 7> kSpellings{
    {{"\n", "\r\u0085\u2028\u2029"},
     {" ",
      "\t\v\f\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000"},
     {"", "\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF"},
     {"-",
      "\u058A\u05BE\u1400\u1806\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2E17\u2E1A\u2E3A\u2E3B\u2E40"
      "\u2E5D\u301C\u3030\u30A0\uFE31\uFE32\uFE58\uFE63\uFF0D\U00010D6E\U00010EAD"},
     {"o", "\u043E\u041E"},
     {"x", "\u0445\u0425"},
     {"...", "\u2026"}}};

constexpr std::size_t kEmojiBytes = 4;

bool isOneOf(std::string_view character, std::string_view characters) {
    for (; !characters.empty(); characters.remove_prefix(firstCharacter(characters).size()))
        if (firstCharacter(characters) == character)
            return true;
    return false;
}

} // namespace

std::string plainText(std::string_view typed) {
    std::string plain;
    while (!typed.empty()) {
        if (typed.starts_with("\r\n"))
            typed.remove_prefix(1);
        const std::string_view character = firstCharacter(typed);
        typed.remove_prefix(character.size());
        if (const char first = character.front(); first == '\n' || (first >= ' ' && first <= '~')) {
            plain += first >= 'A' && first <= 'Z' ? static_cast<char>(first - 'A' + 'a') : first;
            continue;
        }
        const auto* spelling = std::ranges::find_if(
            kSpellings, [character](const Spelling& each) { return isOneOf(character, each.typed); });
        plain += spelling != kSpellings.end() ? spelling->plain : character;
    }
    return plain;
}

std::string withoutMarkdown(std::string row) {
    constexpr std::string_view kBullet = "\u2022";
    if (row.starts_with(kBullet))
        row.replace(0, kBullet.size(), "*");
    for (const char* escaped : {"\\*", "\\!"})
        for (std::size_t at = row.find(escaped); at != std::string::npos; at = row.find(escaped, at))
            row.erase(at, 1);
    return row;
}

// Taking a mistyped row for a greeting would silently change the level, while the opposite mistake only shows
// an error. So a line is a row if its characters are spaced out or are nearly all cells. Directly below a
// row, it is enough that half of the line, or its whole first word, is cells.
bool looksLikeRow(std::string_view line, bool setApart) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const bool startsWithCells = line.find_first_not_of("o0.") >= line.find(' ');
    int cells = 0;
    int others = 0;
    bool spacedOut = true;
    for (bool inWord = false; !line.empty();) {
        const std::string_view character = firstCharacter(line);
        line.remove_prefix(character.size());
        if (character != " ") {
            ++(isOneOf(character, "o0.x") || character == kUndecodable ? cells : others);
            spacedOut = spacedOut && !inWord && character.size() < kEmojiBytes;
        }
        inWord = character != " ";
    }
    return spacedOut || cells > 2 * others || (!setApart && (cells >= others || startsWithCells));
}

} // namespace petka::hive
