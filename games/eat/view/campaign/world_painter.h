#pragma once

#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/view/campaign/lens.h"

namespace petka::eat {

void paintBackdrop(Canvas& canvas, const StageRound& round);
void paintTerrain(const Lens& lens, const StageRound& round);
/// Paints the creatures for which StageRound::isThreat equals `threats`. Of the creature with the index
/// `staged` it paints only the attack.
void paintCreatures(const Lens& lens, const StageRound& round, bool threats, std::optional<int> staged);
void paintCreature(const Lens& lens, const Creature& creature, int index, const StageRound& round);
/// Paints specks that spiral around `centre` from the radius `outer` in to `inner`, at the time `seconds`.
void paintSwirl(const Lens& lens, QPointF centre, double inner, double outer, double seconds,
                const QColor& colour);

} // namespace petka::eat
