#pragma once

#include <QPainter>

namespace petka {

/// Draws a player's avatar in a disc. `face` is its index, from 0 to 11.
void drawFace(QPainter& painter, int face, QPointF centre, double radius);

} // namespace petka
