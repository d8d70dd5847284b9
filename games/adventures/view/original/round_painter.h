#pragma once

#include "games/adventures/model/round.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {

void paintRound(Canvas& canvas, const Round& round, const FightPainter& fight, bool hitBoxes);

} // namespace petka::adventures
