#pragma once

#include <string>
#include <string_view>

/// Cleans up level text that has passed through keyboards, editors and chats. All text here is UTF-8.
namespace petka::hive {

/// The character that a decoder substitutes for bytes that are not UTF-8.
inline constexpr std::string_view kUndecodable = "\uFFFD";

/// Lowers A to Z, unifies line ends, spaces and dashes, and turns Cyrillic o and x into the Latin letters.
std::string plainText(std::string_view typed);

/// Repairs a row of cells from a chat: a leading bullet becomes `*`, and `\*` and `\!` lose their backslash.
std::string withoutMarkdown(std::string row);

/// Guesses whether a line from `plainText` was meant as a row of a level's cells, rather than a title or a
/// greeting. Pass `setApart` if a blank line or the end of a quotation separates it from the last row.
bool looksLikeRow(std::string_view line, bool setApart);

} // namespace petka::hive
