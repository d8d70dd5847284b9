#pragma once

#include "games/hive/model/comb.h"

#include <QPainter>

/// Special cells and the marks on a comb, drawn around the origin for a hexagon of the given radius.
namespace petka::hive {

/// Draws a special cell's symbol, and nothing for a plain cell. If `wet` is true, a larva is drawn crying.
void drawSpecial(QPainter& painter, CellType type, double radius, bool wet = false);

void drawPencilCross(QPainter& painter, double radius);
void drawPencilRing(QPainter& painter, double radius);

} // namespace petka::hive
