#pragma once

#include "games/tetris/model/tetramino.h"

#include <QPainter>

namespace petka::tetris {

inline constexpr double kCell = 20;
inline constexpr QColor kSurround(0xC0, 0xC0, 0xC0);
inline constexpr QColor kTeal(0x00, 0x80, 0x80);

inline QPointF cornerOf(Square square) {
    return {square.x * kCell, square.y * kCell};
}

QColor colourOf(Shape shape);
/// In the cell whose corner is the origin.
void drawBlock(QPainter& painter, Shape shape);
void drawShadow(QPainter& painter, Shape shape);
void drawPiece(QPainter& painter, Shape shape, int quarters, QPointF centre);
/// White cells, with thin gaps between them if `lined`.
void drawGrid(QPainter& painter, const QRectF& area, bool lined);
/// A frame and a tick around the offer that is picked.
void drawPickMark(QPainter& painter, const QRectF& box);

} // namespace petka::tetris
