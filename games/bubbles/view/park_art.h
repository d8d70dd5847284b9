#pragma once

#include <QPainter>

/// The park in which the balloons fly.
namespace petka::bubbles {

/// A white sky, and a pale park down to `groundY`. It covers `all`, and is composed around `field`.
void drawPark(QPainter& painter, const QRectF& all, const QRectF& field, double groundY);
/// Poles and hedges beside the field, which show where balloons turn back.
void drawParkEdges(QPainter& painter, const QRectF& all, const QRectF& field, double groundY);
/// White at a `redness` of 0, pure red at 1.
QColor groundColour(double redness);
/// The joints and the edge of the ground.
void drawPaving(QPainter& painter, const QRectF& area);
/// Both together.
void drawGround(QPainter& painter, const QRectF& area, double redness);
/// A Picture for the title screen.
void drawTitleScene(QPainter& painter);

} // namespace petka::bubbles
