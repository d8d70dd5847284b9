#pragma once

#include "games/bubbles/model/campaign/gift.h"
#include "games/bubbles/model/campaign/missile.h"

#include <QPainter>

namespace petka::bubbles {

/// The functions in this file draw around the origin.
void drawObstacle(QPainter& painter, const Obstacle& obstacle, bool snowy);
/// The fan blows to the right. `frame` animates the blades.
void drawFan(QPainter& painter, int frame);
void drawMissile(QPainter& painter, Missile::Kind kind);
void drawWarning(QPainter& painter);
void drawGift(QPainter& painter, Gift::Kind kind);

} // namespace petka::bubbles
