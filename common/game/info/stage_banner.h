#pragma once

#include "common/core/status.h"
#include "common/game/info/campaign.h"
#include "common/paint/canvas.h"

namespace petka {

/// A stage's name, goal and extra goals, in the first seconds of its round. It is at most `width` wide.
void paintStageBanner(Canvas& canvas, QPointF centre, double width, const StageInfo& stage,
                      const Status& status);

} // namespace petka
