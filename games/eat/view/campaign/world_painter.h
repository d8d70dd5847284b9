#pragma once

#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/view/campaign/lens.h"

/// The world of a stage, from the back to the front.
namespace petka::eat {

void paintBackdrop(Canvas& canvas, const StageRound& round);
void paintTerrain(const Lens& lens, const StageRound& round);
/// Those that can eat the ball, or else the others.
void paintCreatures(const Lens& lens, const StageRound& round, bool threats);
/// Specks that spiral in toward a point. `seconds` moves them.
void paintSwirl(const Lens& lens, QPointF centre, double inner, double outer, double seconds,
                const QColor& colour);

} // namespace petka::eat
