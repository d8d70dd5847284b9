#pragma once

#include <QPainter>

namespace petka {

/// One of the twelve faces that a player can choose, in a disc.
void drawFace(QPainter& painter, int face, QPointF centre, double radius);

} // namespace petka
