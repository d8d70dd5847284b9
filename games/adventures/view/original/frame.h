#pragma once

#include "common/input/key_map.h"
#include "common/paint/canvas.h"
#include "games/adventures/model/round.h"

namespace petka::adventures {

inline constexpr double kStripUnits = 44;
/// The playing area, whose top left corner is the origin, plus the text strips above and below it.
inline constexpr QRectF kFramedView(0, -kStripUnits, kViewUnits.x.real(),
                                    kViewUnits.y.real() + 2 * kStripUnits);

/// Returns a caption such as "Level: Barracks" or "Resit: wave 3".
QString levelCaption(const Round& round);
void paintFrame(Canvas& canvas, const Round& round, const KeyMap& keys);
void drawShards(QPainter& painter, const QRect& area);

} // namespace petka::adventures
