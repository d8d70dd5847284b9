#pragma once

#include <string>
#include <string_view>

/// Cleans up level text that has passed through keyboards, editors and chats. All text here is UTF-8.
namespace petka::hive {

/// The character that a decoder substitutes for bytes that are not UTF-8.
inline constexpr std::string_view kUndecodable = "\uFFFD";

std::string_view firstCharacter(std::string_view text);

/// Normalises text: A to Z in lower case, one kind of line end, space and dash, and Latin for Cyrillic o, x.
std::string plainText(std::string_view typed);

/// Undoes a chat's changes to a row of cells: a backslash before `*` or `!`, and a leading `*` made a bullet.
std::string withoutMarkdown(std::string row);

/// Guesses whether a line from `plainText` was meant as a row of a level's cells, rather than a title or a
/// greeting. `setApart` is true if the line does not directly follow the rows above.
bool looksLikeRow(std::string_view line, bool setApart);

} // namespace petka::hive
