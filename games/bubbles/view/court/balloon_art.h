#pragma once

#include "games/bubbles/model/court/tour_balloon.h"

#include <QPainter>

/// The campaign's balloons, drawn around the origin.
namespace petka::bubbles {

void drawTourBalloon(QPainter& painter, const TourBalloon& balloon);
QRectF boundsOf(const TourBalloon& balloon);
void drawHeart(QPainter& painter, double radius, const QColor& colour);
void drawSnowflake(QPainter& painter, double radius, const QColor& colour);

} // namespace petka::bubbles
