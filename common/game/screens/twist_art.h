/// How the screens show and name the twists.
#pragma once

#include "common/game/info/game_info.h"

class QPainter;
class QPointF;

namespace petka {

void drawTwist(QPainter& painter, Twist twist, QPointF centre, double radius);
/// Returns one short line that says what the twist does in this game.
Text describeTwist(Twist twist, const GameInfo& game);

} // namespace petka
