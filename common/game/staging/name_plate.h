#pragma once

#include "common/game/staging/impact.h"
#include "common/paint/canvas.h"

namespace petka {

/// Paints a boss's name and line on a ribbon across `world`. The ribbon slides in and out as `t` runs from 0
/// to 1.
void paintNamePlate(Canvas& canvas, const QRectF& world, const Entrance& entrance, double t);
/// Paints "Victory!", which pops up as `t` runs from 0 to 1. Paints nothing before that.
void paintVictory(Canvas& canvas, const QRectF& world, double t);

/// Paints a black bar along the top of the picture and one along its bottom, each `share` of its height.
void paintCinemaBars(Canvas& canvas, double share);

} // namespace petka
