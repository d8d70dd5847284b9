#pragma once

#include "common/paint/scenery.h"

/// Pieces of landscape for the chapters' backdrops, in the units of kScene.
namespace petka::hive {

inline constexpr QRectF kLand(0, 150, 960, 400);
inline constexpr QColor kBark(0x7A, 0x4E, 0x26);

/// Call this first: it also scales the painter to the units of kScene.
void drawSky(QPainter& painter, QRgb top, QRgb horizon);
void drawLand(QPainter& painter, QRgb distant, QRgb top, QRgb bottom, double phase);
/// The scale for perspective: things are larger near the bottom of the scene.
double sizeAt(QPointF position);
void drawFlyingBee(QPainter& painter, QPointF at, double size, double degrees);
void drawFlower(QPainter& painter, QPointF at, double radius, int petals, const QColor& colour,
                const QColor& heart);
void drawBoxHive(QPainter& painter, QPointF foot, double scale, const QColor& colour);
void drawJar(QPainter& painter, QPointF foot, double scale);

} // namespace petka::hive
