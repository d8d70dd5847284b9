#pragma once

#include "games/bubbles/model/court/gift.h"
#include "games/bubbles/model/court/missile.h"

#include <QPainter>

namespace petka::bubbles {

/// The functions in this file draw around the origin.
void drawObstacle(QPainter& painter, const Obstacle& obstacle, bool snowy);
/// Draws a fan that blows to the right, with its blades at animation frame `frame`.
void drawFan(QPainter& painter, int frame);
void drawMissile(QPainter& painter, Missile::Kind kind);
void drawWarning(QPainter& painter);
void drawGift(QPainter& painter, Gift::Kind kind);

} // namespace petka::bubbles
