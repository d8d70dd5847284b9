#pragma once

#include "games/hive/model/board.h"
#include "games/hive/view/board/comb_geometry.h"
#include "games/hive/view/board/palette.h"

#include <QPainter>

/// Cells and bees are drawn around the origin, for a hexagon of the given radius.
namespace petka::hive {

/// The wax walls and the empty cells of a whole comb.
void drawComb(QPainter& painter, const CellSet& comb, const CombGeometry& geometry,
              const Palette& palette = {});
/// The wax around one cell. Each layer has to be drawn for all cells before the next.
void drawWax(QPainter& painter, double radius, int layer, const Palette& palette = {});
/// A pale place, for a bee in the tray or a cell in the editor.
void drawSocket(QPainter& painter, QPointF centre, double radius, const Palette& palette = {});
void drawEmptyCell(QPainter& painter, double radius, const Palette& palette = {});
/// An empty cell of any kind with its own walls, which stays within the radius.
void drawLoneCell(QPainter& painter, CellType type, double radius);
void drawHoney(QPainter& painter, double radius);
/// A drop of honey, so that a preview differs from honey in shape as well as shade.
void drawPreview(QPainter& painter, double radius);
/// The bee alone, with no arrows.
void drawInsect(QPainter& painter, double radius);
/// Each axis has an arrow colour of its own.
void drawBee(QPainter& painter, Bee bee, double radius);
void drawBoard(QPainter& painter, const QRectF& area, const Board& board, const Palette& palette = {});

} // namespace petka::hive
