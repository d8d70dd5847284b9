#pragma once

#include "games/adventures/model/boons/boon.h"

#include <QPainter>

namespace petka::adventures {

/// Whether `drawBoon` has a picture for the upgrade.
bool hasPicture(const Boon& boon);
/// Draws the thing that stands for an upgrade, within 32 units of the origin. A combination shows both of its
/// things.
void drawBoon(QPainter& painter, const Boon& boon);
/// Draws the thing on a disc, or on a star for a combination, within 46 units. Each level above 1 adds a
/// star.
void drawBoonBadge(QPainter& painter, const Boon& boon, int level = 1);

} // namespace petka::adventures
