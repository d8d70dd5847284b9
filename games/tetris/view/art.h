#pragma once

#include "games/tetris/model/field.h"

#include <QPainter>

namespace petka::tetris {

inline constexpr double kCell = 20;
inline constexpr QColor kSurround(0xC0, 0xC0, 0xC0);
inline constexpr QColor kTeal(0x00, 0x80, 0x80);
inline constexpr QColor kInk(0x17, 0x2B, 0x2B);
inline constexpr QColor kGold(0xFF, 0xC8, 0x2E);
inline constexpr QColor kDanger(0xB3, 0x26, 0x1E);
/// The colours of the left and the right player in a match.
inline constexpr std::array kSideColours{kTeal, QColor(0xB4, 0x4A, 0x0C)};

inline QPointF cornerOf(Square square) {
    return {square.x * kCell, square.y * kCell};
}

QColor colourOf(Shape shape);
/// These three draw one cell, with its top left corner at the origin.
void drawBlock(QPainter& painter, Shape shape);
void drawBlock(QPainter& painter, const Block& block);
void drawShadow(QPainter& painter, Shape shape);
void drawPiece(QPainter& painter, Shape shape, int quarters, QPointF centre);
/// Draws `stack` (rows of `Block::written` letters, top first) with its bottom row on grid row `floor - 1`.
void drawStack(QPainter& painter, const QStringList& stack, int floor);
void drawGrid(QPainter& painter, const QRectF& area, bool lined);
void drawPickMark(QPainter& painter, const QRectF& box, const QColor& colour = kTeal);

} // namespace petka::tetris
