#pragma once

#include <QPainter>

namespace petka::adventures {

/// A level's map, in its own units; what lies outside `part` may be left out. Furniture stands only where
/// nobody can walk, so nothing that looks solid is walked through.
void drawMap(QPainter& painter, int level, const QRectF& part);
void drawCampus(QPainter& painter, const QRectF& part);
/// Shaded lawn and trees, for what lies beside a map. A wall runs along `border`, where the two meet.
void drawGrounds(QPainter& painter, const QRectF& area, double border);
void drawBarracks(QPainter& painter);
void drawExamRoom(QPainter& painter);

} // namespace petka::adventures
