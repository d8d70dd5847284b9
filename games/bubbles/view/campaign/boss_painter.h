#pragma once

#include "common/paint/effects/boss_act.h"
#include "games/bubbles/model/campaign/boss.h"

namespace petka::bubbles {

BossRole roleOf(const BossKind& kind);
/// Tells `act` where the boss is, and how far the fight has got.
void follow(BossAct& act, const Boss& boss);
void paintBoss(Canvas& canvas, const Boss& boss);

} // namespace petka::bubbles
