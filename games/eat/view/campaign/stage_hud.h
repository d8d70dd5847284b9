#pragma once

#include "common/paint/canvas.h"
#include "games/eat/model/campaign/stage_round.h"

#include <array>

namespace petka::eat {

inline constexpr QColor kAmber(0xFF, 0xD9, 0x3B);

/// The areas that the head-up display covers, one in each corner of the screen.
using Panels = std::array<QRectF, 4>;

Panels paintHud(Canvas& canvas, const StageRound& round);

} // namespace petka::eat
