#pragma once

#include <string_view>

namespace petka {

/// What some editors put at the start of a UTF-8 file.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

} // namespace petka
