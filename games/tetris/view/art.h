#pragma once

#include "games/tetris/view/skin.h"

namespace petka::tetris {

inline constexpr QColor kSurround(0xC0, 0xC0, 0xC0);
inline constexpr QColor kTeal(0x00, 0x80, 0x80);
inline constexpr QColor kInk(0x17, 0x2B, 0x2B);
inline constexpr QColor kGold(0xFF, 0xC8, 0x2E);
inline constexpr QColor kDanger(0xB3, 0x26, 0x1E);
/// The colours of words on the dark panels of every skin but the original's.
inline constexpr QColor kLightInk(0xF4, 0xF1, 0xE8);
inline constexpr QColor kLightDanger(0xFF, 0x80, 0x78);
inline constexpr QColor kLightSuccess(0x72, 0xE6, 0x96);
/// The colours of the left and the right player in a match.
inline constexpr std::array kSideColours{kTeal, QColor(0xB4, 0x4A, 0x0C)};

inline QPointF cornerOf(Square square) {
    return {square.x * kCell, square.y * kCell};
}

/// These two draw one cell, with its top left corner at the origin.
void drawBlock(QPainter& painter, const Block& block, Skin skin = Skin::Original);
void drawShadow(QPainter& painter, Shape shape, Skin skin = Skin::Original);
void drawPiece(QPainter& painter, Shape shape, int quarters, QPointF centre, Skin skin = Skin::Original);
/// Draws `stack` (rows of `Block::written` letters, top first) with its bottom row on grid row `floor - 1`.
void drawStack(QPainter& painter, const QStringList& stack, int floor, Skin skin = Skin::Original);
void drawPickMark(QPainter& painter, const QRectF& box, const QColor& colour = kTeal);

} // namespace petka::tetris
