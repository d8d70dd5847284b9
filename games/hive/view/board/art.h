#pragma once

#include "games/hive/model/board.h"
#include "games/hive/view/board/comb_geometry.h"
#include "games/hive/view/board/palette.h"

#include <QPainter>

/// Cells and bees are drawn around the origin, for a hexagon of the given radius.
namespace petka::hive {

void drawComb(QPainter& painter, const CellSet& comb, const CombGeometry& geometry,
              const Palette& palette = {});
/// Draws a cell's wax layer number `layer`, from 0. Draw each layer for all cells before the next layer.
void drawWax(QPainter& painter, double radius, int layer, const Palette& palette = {});
/// Draws the pale hexagon behind a bee that waits to be placed, or behind a cell of the editor's grid.
void drawSocket(QPainter& painter, QPointF centre, double radius, const Palette& palette = {});
void drawEmptyCell(QPainter& painter, double radius, const Palette& palette = {});
void drawLoneCell(QPainter& painter, CellType type, double radius);
void drawHoney(QPainter& painter, double radius);
/// Draws a cell that a bee would fill, with a droplet, so shape as well as colour tells it from a full one.
void drawPreview(QPainter& painter, double radius);
/// One frame of a bee's animation.
struct Flutter {
    bool wingsDown = false;
    bool eyesShut = false;
};

void drawInsect(QPainter& painter, double radius, Flutter flutter = {});
void drawBee(QPainter& painter, Bee bee, double radius, Flutter flutter = {});
void drawBoard(QPainter& painter, const QRectF& area, const Board& board, const Palette& palette = {});

} // namespace petka::hive
