#pragma once

#include "games/adventures/model/fight/gear.h"

#include <QPainter>

namespace petka::adventures {

inline constexpr QRectF kGiftBounds(-148, -48, 296, 160);

/// Draws the white-rimmed disc that is behind an upgrade's or a perk's icon, around the origin.
void drawBadge(QPainter& painter, const QColor& colour);
void drawUpgrade(QPainter& painter, Upgrade upgrade);
/// Draws an upgrade's badge, with its name and effect below it.
void drawGift(QPainter& painter, Upgrade upgrade);

} // namespace petka::adventures
