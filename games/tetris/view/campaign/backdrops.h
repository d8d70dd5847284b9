#pragma once

#include <QPainter>

namespace petka::tetris {

/// Draws a chapter's backdrop in the units of kScene. Chapters are counted from 1.
void drawBackdrop(QPainter& painter, int chapter);
void drawGraduation(QPainter& painter);

} // namespace petka::tetris
