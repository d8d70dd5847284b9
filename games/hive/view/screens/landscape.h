#pragma once

#include "common/paint/scenery.h"

/// Pieces of landscape for the chapters' backdrops, in the units of kScene.
namespace petka::hive {

inline constexpr QRectF kLand(0, 150, 960, 400);
inline constexpr QColor kBark(0x7A, 0x4E, 0x26);

/// Draws the sky, and leaves the painter scaled to the units of kScene. Call it before drawing the rest.
void drawSky(QPainter& painter, QRgb top, QRgb horizon);
void drawLand(QPainter& painter, QRgb distant, QRgb top, QRgb bottom, double phase);
/// Returns the scale factor for an object at `position`. For perspective, it grows toward the scene's bottom.
double sizeAt(QPointF position);
void drawFlyingBee(QPainter& painter, QPointF at, double size, double degrees);
void drawFlower(QPainter& painter, QPointF at, double radius, int petals, const QColor& colour,
                const QColor& heart);
void drawBoxHive(QPainter& painter, QPointF foot, double scale, const QColor& colour);
void drawJar(QPainter& painter, QPointF foot, double scale);

} // namespace petka::hive
