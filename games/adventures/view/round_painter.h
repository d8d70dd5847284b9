#pragma once

#include "common/paint/effects.h"
#include "games/adventures/model/round.h"

namespace petka::adventures {

/// Paints the view of a round with its corner at the origin, and keeps the decoration that its events leave.
class RoundPainter {
public:
    void show(const Event& event, const Round& round);
    void advance(double seconds) { effects_.advance(seconds); }
    void paint(Canvas& canvas, const Round& round, bool hitBoxes) const;

private:
    Effects effects_;
};

} // namespace petka::adventures
