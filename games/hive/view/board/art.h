#pragma once

#include "games/hive/model/board.h"
#include "games/hive/view/board/comb_geometry.h"

#include <QPainter>

/// Cells and bees are drawn around the origin, for a hexagon of the given radius.
namespace petka::hive {

inline constexpr QColor kCream(0xFF, 0xFB, 0xD0);
inline constexpr QColor kOrange(0xFF, 0x96, 0x00);
inline constexpr QColor kBrown(0x4A, 0x2C, 0x08);

inline constexpr int kWaxLayers = 4;

/// The wax walls and the empty cells of a whole comb.
void drawComb(QPainter& painter, const CellSet& comb, const CombGeometry& geometry);
/// The wax around one cell. Each layer has to be drawn for all cells before the next.
void drawWax(QPainter& painter, double radius, int layer);
/// A pale place, for a bee in the tray or a cell in the editor.
void drawSocket(QPainter& painter, QPointF centre, double radius);
void drawEmptyCell(QPainter& painter, double radius);
void drawHoney(QPainter& painter, double radius);
/// A drop of honey, so that a preview differs from honey in shape as well as shade.
void drawPreview(QPainter& painter, double radius);
/// The bee alone, with no arrows.
void drawInsect(QPainter& painter, double radius);
/// Each axis has an arrow colour of its own.
void drawBee(QPainter& painter, Bee bee, double radius);
void drawBoard(QPainter& painter, const QRectF& area, const Board& board);

} // namespace petka::hive
