#pragma once

#include "common/paint/effects/jolt.h"
#include "games/bubbles/model/court/court.h"

/// The layers of a Court's picture, from the back to the front. None of them has any state.
namespace petka::bubbles {

void paintTown(Canvas& canvas, const Court& court);
void paintTerrain(Canvas& canvas, const Court& court);
/// `flights` is the colour of Player 1's darts.
void paintDarts(Canvas& canvas, const Court& court, const QColor& flights);
/// Paints the players, and everything in the air but the darts and the boss.
void paintAction(Canvas& canvas, const Court& court, const PerSeat<Jolt>& jolts);

} // namespace petka::bubbles
