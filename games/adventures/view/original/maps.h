#pragma once

#include <QPainter>

namespace petka::adventures {

/// Draws the map of kLevels[level] in world units. It may skip what is outside `part`.
void drawMap(QPainter& painter, int level, const QRectF& part);
/// Fills `area` with the lawn and trees beside a map, and draws a wall along its edge at x = `border`.
void drawGrounds(QPainter& painter, const QRectF& area, double border);
void drawBarracks(QPainter& painter);
void drawExamRoom(QPainter& painter);

} // namespace petka::adventures
