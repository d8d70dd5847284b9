#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/boss.h"

namespace petka::bubbles {

/// A boss that holds still to announce an attack has its mouth or its hatch open.
void paintBoss(Canvas& canvas, const Boss& boss, double opacity = 1);

} // namespace petka::bubbles
