#pragma once

#include "common/paint/effects/boss_act.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

void paintTown(Canvas& canvas, const StageRound& round);
/// Paints the terrain, the player and everything in the air. `flights` is the colour of the darts' fins.
/// `act` animates the boss, unless it is null.
void paintAction(Canvas& canvas, const StageRound& round, const QColor& flights, const Posture& traveller,
                 const BossAct* act);

} // namespace petka::bubbles
