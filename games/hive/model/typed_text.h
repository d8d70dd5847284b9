#pragma once

#include <string>
#include <string_view>

/// Level text as keyboards, editors and chats leave it. All text here is UTF-8.
namespace petka::hive {

/// What a decoder puts in place of bytes that are not UTF-8.
inline constexpr std::string_view kUndecodable = "\uFFFD";

/// The bytes of the character that `text` starts with.
std::string_view firstCharacter(std::string_view text);

/// In small letters, with one kind of line end, space and dash, and Latin letters for their Cyrillic twins.
std::string plainText(std::string_view typed);

/// A row as it was before a chat put a backslash before each `*` and `!`, or showed its first flower as the
/// bullet of a list.
std::string withoutMarkdown(std::string row);

/// Whether a line of plain text that is no valid row was meant as one, rather than as a title or a greeting.
/// `setApart` says that it does not directly follow the rows above.
bool looksLikeRow(std::string_view line, bool setApart);

} // namespace petka::hive
