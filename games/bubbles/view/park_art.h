#pragma once

#include <QPainter>

namespace petka::bubbles {

/// Fills `all` with a white sky and a pale park down to `groundY`, composed around `field`.
void drawPark(QPainter& painter, const QRectF& all, const QRectF& field, double groundY);
void drawParkEdges(QPainter& painter, const QRectF& all, const QRectF& field, double groundY);
QColor groundColour(double redness);
void drawPaving(QPainter& painter, const QRectF& area);
void drawGround(QPainter& painter, const QRectF& area, double redness);
void drawTitleScene(QPainter& painter);

} // namespace petka::bubbles
