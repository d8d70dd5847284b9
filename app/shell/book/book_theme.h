#pragma once

#include "common/paint/symbols.h"
#include "common/paint/theme.h"

namespace petka {

inline const Theme kBookTheme{.backdrop = 0x1D2F57,
                              .panel = kPaper,
                              .ink = 0x1F2F5C,
                              .muted = 0x5A6584,
                              .accent = 0xFFD75E,
                              .onAccent = 0x1F2F5C,
                              .headline = kRedInk};
/// The colour of the lines that are printed on the pages.
inline constexpr QColor kRuling(0xB9, 0xC8, 0xE6);

} // namespace petka
