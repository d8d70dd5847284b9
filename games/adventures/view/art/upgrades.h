#pragma once

#include "games/adventures/model/fight/gear.h"

#include <QPainter>

namespace petka::adventures {

/// The room that `drawGift` needs around its origin.
inline constexpr QRectF kGiftBounds(-148, -48, 296, 160);

/// An empty badge around the origin, as large as the hit box of an upgrade.
void drawBadge(QPainter& painter, const QColor& colour);
void drawUpgrade(QPainter& painter, Upgrade upgrade);
/// The badge, with what it is and what it does below it.
void drawGift(QPainter& painter, Upgrade upgrade);

} // namespace petka::adventures
