#pragma once

#include "games/bubbles/model/court/plan.h"

#include <QPainter>

namespace petka::bubbles {

void drawTown(QPainter& painter, Town town, const std::vector<PlacedSight>& sights, const QRectF& area);
/// Draws a stage's town, hazed so that balloons stand out, then the ground, ice, railings and field's edges.
void drawBackdrop(QPainter& painter, const Plan& plan, const QRectF& area);

} // namespace petka::bubbles
