#pragma once

#include "common/paint/effects/boss_act.h"
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

void paintTown(Canvas& canvas, const StageRound& round);
/// Paints the terrain and the boss, which `act` animates unless it is null.
void paintSetting(Canvas& canvas, const StageRound& round, const BossAct* act);
/// Paints the player and everything else in the air. `flights` is the colour of the darts' fins.
void paintAction(Canvas& canvas, const StageRound& round, const QColor& flights, const Posture& traveller);

} // namespace petka::bubbles
