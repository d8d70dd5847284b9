#pragma once

#include "games/hive/model/comb.h"

#include <QPainter>

/// Special cells and the marks on a comb, drawn around the origin for a hexagon of the given radius.
namespace petka::hive {

/// Lies over the cell, whether that is empty or full, and draws nothing for a plain one. Each kind differs in
/// shape. A `wet` larva cries.
void drawSpecial(QPainter& painter, CellType type, double radius, bool wet = false);

void drawPencilCross(QPainter& painter, double radius);
void drawPencilRing(QPainter& painter, double radius);

} // namespace petka::hive
