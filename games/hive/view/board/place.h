#pragma once

#include "common/paint/effects/life.h"
#include "common/widgets/widgets.h"

namespace petka::hive {

/// The landscape that a comb hangs in.
struct Place {
    Picture picture{};
    Drift drift{};
    /// If valid, the landscape is washed over with this colour, as the original game's plain screens ask.
    QColor veil{};
};

/// Fills `area` with the place, out of focus.
void drawPlace(QPainter& painter, const QRectF& area, const Place& place);

} // namespace petka::hive
