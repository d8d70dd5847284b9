#pragma once

#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/view/campaign/lens.h"

namespace petka::eat {

void paintBackdrop(Canvas& canvas, const StageRound& round);
void paintTerrain(const Lens& lens, const StageRound& round);
/// Paints the creatures for which StageRound::isThreat equals `threats`.
void paintCreatures(const Lens& lens, const StageRound& round, bool threats);
/// Paints specks that spiral around `centre` from the radius `outer` in to `inner`, at the time `seconds`.
void paintSwirl(const Lens& lens, QPointF centre, double inner, double outer, double seconds,
                const QColor& colour);

} // namespace petka::eat
