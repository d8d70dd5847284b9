#pragma once

#include "games/hive/model/comb.h"

#include <QPainter>

/// Special cells and the marks on a comb, drawn around the origin for a hexagon of the given radius.
namespace petka::hive {

/// Draws a special cell's symbol over an empty or full cell; nothing for a plain cell. A `wet` larva cries.
void drawSpecial(QPainter& painter, CellType type, double radius, bool wet = false);

void drawPencilCross(QPainter& painter, double radius);
void drawPencilRing(QPainter& painter, double radius);

} // namespace petka::hive
