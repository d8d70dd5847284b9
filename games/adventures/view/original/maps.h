#pragma once

#include <QPainter>

namespace petka::adventures {

/// Draws a level's map in world units, and may skip what is outside `part`. Furniture is drawn only where
/// nobody can walk, since it stops nobody.
void drawMap(QPainter& painter, int level, const QRectF& part);
/// Draws the lawn and trees beside a map, with a wall at x = `border`, where the lawn meets the map.
void drawGrounds(QPainter& painter, const QRectF& area, double border);
void drawBarracks(QPainter& painter);
void drawExamRoom(QPainter& painter);

} // namespace petka::adventures
