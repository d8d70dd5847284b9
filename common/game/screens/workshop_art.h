/// The colours and pictures of the workshop.
#pragma once

#include "common/paint/theme.h"

class QPainter;

namespace petka {

inline const Theme kWorkshopTheme{.backdrop = 0xE2BF8A,
                                  .panel = 0xFFFAEE,
                                  .ink = 0x3A2A1A,
                                  .muted = 0x6B5337,
                                  .accent = 0x12796E,
                                  .onAccent = Qt::white};
inline constexpr QColor kPlankColour(0xA9, 0x6B, 0x35);

/// Draws the Picture behind the workshop's screens: a pegboard.
void drawPegboard(QPainter& painter);
/// Draws the Picture on the workshop's tile.
void drawWorkshopPoster(QPainter& painter);

} // namespace petka
