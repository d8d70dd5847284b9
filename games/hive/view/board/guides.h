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
/// Draws a ring on the hint's cell, the hinted bee's honey route to it, and a dot on each ruled-out cell.
void drawReason(QPainter& painter, const CombGeometry& geometry, const Hint& hint);

} // namespace petka::hive
