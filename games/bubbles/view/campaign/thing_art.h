#pragma once

#include "games/bubbles/model/campaign/gift.h"
#include "games/bubbles/model/campaign/missile.h"

#include <QPainter>

/// What a stage holds besides balloons, each around the origin.
namespace petka::bubbles {

/// With its middle on the origin.
void drawObstacle(QPainter& painter, const Obstacle& obstacle, bool snowy);
/// It blows to the right. Its blades turn over `frame`.
void drawFan(QPainter& painter, int frame);
void drawMissile(QPainter& painter, Missile::Kind kind);
/// The sign that stands where a missile will strike.
void drawWarning(QPainter& painter);
void drawGift(QPainter& painter, Gift::Kind kind);

} // namespace petka::bubbles
