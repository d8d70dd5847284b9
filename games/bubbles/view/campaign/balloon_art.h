#pragma once

#include "games/bubbles/model/campaign/tour_balloon.h"

#include <QPainter>

/// The balloons of the campaign, each around its centre. Only what hurts is dark with a white rim, so that
/// this is plain without colour.
namespace petka::bubbles {

void drawTourBalloon(QPainter& painter, const TourBalloon& balloon);
/// All that `drawTourBalloon` covers.
QRectF boundsOf(const TourBalloon& balloon);
void drawHeart(QPainter& painter, double radius, const QColor& colour);
void drawSnowflake(QPainter& painter, double radius, const QColor& colour);

} // namespace petka::bubbles
