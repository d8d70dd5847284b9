#pragma once

#include "common/paint/canvas.h"
#include "games/adventures/model/fight/hazard.h"

namespace petka::adventures {

/// Paints a hazard's warning, or the hazard itself. A warning is a dashed outline or a row of signs, and so
/// is not told by colour alone.
void paintHazard(Canvas& canvas, const Hazard& hazard);

} // namespace petka::adventures
