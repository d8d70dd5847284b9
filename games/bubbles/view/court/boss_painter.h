#pragma once

#include "common/paint/effects/boss_act.h"
#include "games/bubbles/model/court/boss.h"

namespace petka::bubbles {

BossRole roleOf(const BossKind& kind);
/// Tells `act` where the boss is, and how far the fight has got.
void follow(BossAct& act, const Boss& boss);
void paintBoss(Canvas& canvas, const Boss& boss);
/// Paints what is left of a boss after its death, if anything is. `at` is where the boss died.
void paintRemains(Canvas& canvas, const Boss& boss, QPointF at);

/// Paints the turning ring that says "hit this now". `steps` is any count that runs with the clock.
void paintTarget(Canvas& canvas, QPointF at, int radius, int steps);
/// Paints stars that circle over a dazed head.
void paintDaze(Canvas& canvas, QPointF at, int steps);

} // namespace petka::bubbles
