#pragma once

#include <string>
#include <string_view>

/// Cleans up level text that has passed through keyboards, editors and chats. All text here is UTF-8.
namespace petka::hive {

/// The character that a decoder substitutes for bytes that are not UTF-8.
inline constexpr std::string_view kUndecodable = "\uFFFD";

std::string_view firstCharacter(std::string_view text);

/// Normalises text: lower case, one kind of line end, space and dash, and Latin o and x for Cyrillic ones.
std::string plainText(std::string_view typed);

/// Undoes a chat's changes to a row: a backslash before `*` or `!`, and a leading `*` shown as a bullet.
std::string withoutMarkdown(std::string row);

/// Whether a normalised line that is not a valid row was meant as a row, rather than a title or a greeting.
/// `setApart` is true if the line does not directly follow the rows above.
bool looksLikeRow(std::string_view line, bool setApart);

} // namespace petka::hive
