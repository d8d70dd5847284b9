#pragma once

#include "common/paint/scenery.h"

/// What the pictures of places and of seasons are made of, in the units of kScene.
namespace petka::hive {

inline constexpr QRectF kLand(0, 150, 960, 400);
inline constexpr QColor kBark(0x7A, 0x4E, 0x26);

/// Comes first, and sets the units.
void drawSky(QPainter& painter, QRgb top, QRgb horizon);
void drawLand(QPainter& painter, QRgb distant, QRgb top, QRgb bottom, double phase);
/// Things look larger the nearer they are to the bottom.
double sizeAt(QPointF place);
void drawFlyingBee(QPainter& painter, QPointF at, double size, double degrees);
void drawFlower(QPainter& painter, QPointF at, double radius, int petals, const QColor& colour,
                const QColor& heart);
void drawBoxHive(QPainter& painter, QPointF foot, double scale, const QColor& colour);
void drawJar(QPainter& painter, QPointF foot, double scale);

} // namespace petka::hive
