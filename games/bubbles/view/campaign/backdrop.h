#pragma once

#include "games/bubbles/model/campaign/plan.h"

#include <QPainter>

namespace petka::bubbles {

/// The sky, the sights and the ground of a town, over all of `area`. They are in the units of a stage.
void drawTown(QPainter& painter, Town town, const std::vector<PlacedSight>& sights, const QRectF& area);
/// The same in a haze, from which the balloons stand out, and with the stage's ice, fences and edges.
void drawBackdrop(QPainter& painter, const Plan& plan, const QRectF& area);

} // namespace petka::bubbles
