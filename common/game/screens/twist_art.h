/// How the screens show and name the twists.
#pragma once

#include "common/core/stage/conditions.h"
#include "common/text/text.h"

class QPainter;
class QPointF;

namespace petka {

void drawTwist(QPainter& painter, Twist twist, QPointF centre, double radius);
/// Returns one short line that says what the twist does.
Text describeTwist(Twist twist);

} // namespace petka
