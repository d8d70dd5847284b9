#pragma once

#include "common/widgets/widgets.h"

namespace petka::tetris {

/// Draws the room of a campaign chapter, from 1 to 4, to fill the rectangle kScene.
void drawBackdrop(QPainter& painter, int chapter);
Picture backdropPicture(int chapter);

} // namespace petka::tetris
