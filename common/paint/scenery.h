#pragma once

#include "common/paint/drawing.h"

namespace petka {

/// The area, in drawing units, of a picture that fills a window. A window that is not 16:9 crops the picture.
inline constexpr QRectF kScene(0, 0, 960, 540);

/// Scales the painter of a Picture, whose area is kPictureSize, so that kScene fills that area.
inline void useSceneUnits(QPainter& painter) {
    painter.scale(1.0 / 3, 1.0 / 3);
}

void drawSun(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void drawCloud(QPainter& painter, QPointF at, double scale, const QColor& colour);
/// Draws hills across `area`, about `height` above its bottom. `phase`, in radians, shifts them sideways.
void drawHills(QPainter& painter, const QRectF& area, double height, double phase, const QBrush& brush);
/// Draws a tree whose trunk starts at `foot`. It is about 85 units high at a `scale` of 1.
void drawTree(QPainter& painter, QPointF foot, double scale, const QColor& leaves, const QColor& trunk);
/// Returns at least `count` points, scattered evenly over `area` and sorted by y. `seed` is the random seed.
std::vector<QPointF> scatterIn(const QRectF& area, int count, int seed);

} // namespace petka
