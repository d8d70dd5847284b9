#pragma once

#include "common/paint/canvas.h"
#include "games/hive/model/hint.h"
#include "games/hive/view/board/comb_geometry.h"

namespace petka::hive {

void paintCursor(Canvas& canvas, const CombGeometry& geometry, Cell cell, const QPen& pen);
/// Draws lines along the honey of one placed bee, and dims all other honey.
void drawOwnHoney(QPainter& painter, const CombGeometry& geometry, const Board& board, Drop drop);
/// Draws the route of a drop's honey to each larva that it wets. The drop need not have been made yet.
void drawWaysToLarvae(QPainter& painter, const CombGeometry& geometry, const Board& board, Drop drop);
/// Rings the hint's cell, draws the honey's route to it, and puts dots on the cells that are ruled out.
void drawReason(QPainter& painter, const CombGeometry& geometry, const Hint& hint);

} // namespace petka::hive
