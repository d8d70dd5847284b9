#pragma once

#include <QPainter>

namespace petka::adventures {

/// Draws the map of kLevels[level] in world units. It may skip what is outside `part`.
void drawMap(QPainter& painter, int level, const QRectF& part);
/// Draws the lawn and trees beside a map, with a wall at x = `border`, where the lawn meets the map.
void drawGrounds(QPainter& painter, const QRectF& area, double border);
void drawBarracks(QPainter& painter);
void drawExamRoom(QPainter& painter);

} // namespace petka::adventures
