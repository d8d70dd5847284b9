#pragma once

#include "games/adventures/model/round.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {

/// Paints the map of an original mode, and the fight on it.
void paintRound(Canvas& canvas, const Round& round, const FightPainter& fight, bool hitBoxes);

} // namespace petka::adventures
