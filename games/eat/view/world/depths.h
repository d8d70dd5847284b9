#pragma once

#include "games/eat/model/world/plan.h"

#include <QPainter>

namespace petka::eat {

/// The far picture behind a world, in the screen's units. It is larger than the screen, so that it can slide.
inline constexpr QRectF kDepthsArea(-440, -250, 880, 500);

/// Returns the far picture at a low resolution, which puts it out of focus when it is enlarged.
const QImage& depthsOf(Realm realm);
/// Draws the far picture and the nearer scenery over `area`, for a picture that does not scroll.
void drawBackdrop(QPainter& painter, Realm realm, const QRectF& area);

/// The colour of the land beyond a world's edge.
QColor shoreColour(Realm realm);
inline constexpr QRectF kShoreBounds(-78, -100, 156, 124);
/// Draws 100 units of the shore. The water is below the origin.
void drawShore(QPainter& painter, Realm realm, int variant);

} // namespace petka::eat
