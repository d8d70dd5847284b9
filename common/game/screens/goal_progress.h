#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/canvas.h"
#include "common/round/result.h"

namespace petka {

/// Paints a stage's extra goals in a row or a column from `corner`, each with how far the round has got in
/// it. `result` is the model's own, with the counts so far. Returns the area that the goals cover.
QRectF paintGoalProgress(Canvas& canvas, QPointF corner, const StageInfo& stage, const Result& result,
                         Qt::Orientation way = Qt::Horizontal);

} // namespace petka
