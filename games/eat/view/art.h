#pragma once

#include <QPainter>

/// Balls are drawn around the origin, and nothing of them lies outside their radius.
namespace petka::eat {

enum class Temper { Prey, Threat };

QColor ballColour(int colour);
void drawSpace(QPainter& painter, const QRectF& area);
/// A threat has spikes and a scowl, so that it is told from prey without colour.
void drawBall(QPainter& painter, double radius, int colour, Temper temper, QPointF gaze);
/// `mouth` runs from 0, a smile, to 1, wide open.
void drawPlayer(QPainter& painter, double radius, QPointF gaze, double mouth);

} // namespace petka::eat
