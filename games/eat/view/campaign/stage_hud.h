#pragma once

#include "common/paint/canvas.h"
#include "games/eat/model/campaign/stage_round.h"

#include <array>

namespace petka::eat {

/// The colour of whatever the task leads to.
inline constexpr QColor kAmber(0xFF, 0xD9, 0x3B);

/// What the display covers in each corner of the screen.
using Panels = std::array<QRectF, 4>;

/// The task, the lives, the clock, the points and the small map.
Panels paintHud(Canvas& canvas, const StageRound& round);

} // namespace petka::eat
