#pragma once

#include "games/bubbles/model/campaign/plan.h"

#include <QPainter>

namespace petka::bubbles {

void drawTown(QPainter& painter, Town town, const std::vector<PlacedSight>& sights, const QRectF& area);
/// Draws a stage's town behind a haze, so that balloons stand out, and then its ice, railings and edges.
void drawBackdrop(QPainter& painter, const Plan& plan, const QRectF& area);

} // namespace petka::bubbles
