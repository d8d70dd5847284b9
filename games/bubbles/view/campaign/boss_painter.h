#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/campaign/boss.h"

namespace petka::bubbles {

void paintBoss(Canvas& canvas, const Boss& boss, double opacity = 1);

} // namespace petka::bubbles
