#pragma once

#include <QPainter>

namespace petka::tetris {

/// Draws the room of a campaign chapter, from 1 to 4, to fill the rectangle kScene.
void drawBackdrop(QPainter& painter, int chapter);
void drawGraduation(QPainter& painter);

} // namespace petka::tetris
