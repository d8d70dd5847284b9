#pragma once

#include "common/paint/canvas.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// Paints the players' shots. The more there are, the paler they get, so that the enemies' shots stand out.
void paintPlayersShots(Canvas& canvas, const Fight& fight);
void paintEnemyShots(Canvas& canvas, const Fight& fight);

} // namespace petka::adventures
