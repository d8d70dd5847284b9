#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

/// Paints a player's character, and below it the darts in hand, the multiplier and any spare lives.
void paintTraveller(Canvas& canvas, const Court& court, Seat seat, const Posture& posture);
/// Paints a small balloon of the kind that `seat` pops in a contest.
void paintOwnBalloon(Canvas& canvas, QPointF at, Seat seat);

} // namespace petka::bubbles
