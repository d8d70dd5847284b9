#pragma once

#include "common/input/key_map.h"
#include "common/paint/canvas.h"
#include "games/adventures/model/round.h"

/// What surrounds the view and lies over it: the two strips, the warnings, and the menu's backdrop.
namespace petka::adventures {

inline constexpr double kStripUnits = 44;
/// The view with its corner at the origin, and a strip above and below.
inline constexpr QRectF kFramedView(0, -kStripUnits, kViewUnits.x.real(),
                                    kViewUnits.y.real() + 2 * kStripUnits);

/// "Level: Barracks", or "Resit: wave 3".
QString placeName(const Round& round);
void paintFrame(Canvas& canvas, const Round& round, const KeyMap& keys);
void drawShards(QPainter& painter, const QRect& area);

} // namespace petka::adventures
