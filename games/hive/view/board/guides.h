#pragma once

#include "common/paint/canvas.h"
#include "games/hive/model/hint.h"
#include "games/hive/view/board/comb_geometry.h"

/// Lines and rings over a comb, which show where honey goes and why.
namespace petka::hive {

/// The outline of the cell that the keys or the pointer are on.
void paintCursor(Canvas& canvas, const CombGeometry& geometry, Cell cell, const QPen& pen);
/// A placed bee's own honey: its ways are traced, and other honey is dimmed.
void drawOwnHoney(QPainter& painter, const CombGeometry& geometry, const Board& board, Drop drop);
/// The way by which the honey of a bee, placed or about to be, comes to each larva that it wets.
void drawWaysToLarvae(QPainter& painter, const CombGeometry& geometry, const Board& board, Drop drop);
/// The cell that a hint speaks of, the honey's way to it, and the places that are ruled out.
void drawReason(QPainter& painter, const CombGeometry& geometry, const Hint& hint);

} // namespace petka::hive
