#pragma once

#include <string_view>

namespace petka {

/// Some editors put these bytes at the start of a UTF-8 file.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

} // namespace petka
