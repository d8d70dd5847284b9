#pragma once

#include <QPainter>

namespace petka::tetris {

/// The place of a chapter, from 1, in the units of kScene.
void drawPlace(QPainter& painter, int chapter);
/// The four rivals on the steps of the faculty, in the same units.
void drawGraduation(QPainter& painter);

} // namespace petka::tetris
