#pragma once

#include "games/eat/model/world/world.h"
#include "games/eat/view/world/lens.h"

#include <climits>

namespace petka::eat {

/// Paints the first `tiles` tiles of a realm's far picture, moved by `slide`.
void paintDepths(Canvas& canvas, Realm realm, QPointF slide = {}, int tiles = INT_MAX);
void paintBackdrop(Canvas& canvas, const World& world);
void paintTerrain(const Lens& lens, const World& world);
/// Paints the creatures, other than giants, for which World::isThreat equals `threats`. With `tinyHunters`
/// the crumbs are the hunters of the realm before.
void paintCreatures(const Lens& lens, const World& world, bool threats, bool tinyHunters);
/// Paints a creature that is smooth and gapes, as it is while it is being eaten.
void paintMorsel(const Lens& lens, Species species, Realm realm, QPointF at, double radius);
/// Returns where a creature is in this step. Creatures move only once a tick.
QPointF positionOf(const Creature& creature, const World& world);
/// Paints the lanes of the attack that a creature announces.
void paintLanes(const Lens& lens, const Creature& creature, const World& world);
/// Paints the stars that circle a dazed head.
void paintStars(const Lens& lens, QPointF head, double radius, int steps, const QColor& colour);

/// Paints what a giant does around its body: lanes, arms, jets and its pull.
void paintGiantsAttack(const Lens& lens, const Creature& giant, const World& world);
void paintGiant(const Lens& lens, const Creature& giant, const World& world);
void paintWeakPoint(const Lens& lens, const Creature& giant, const World& world);

/// Paints specks that spiral around `centre` from the radius `outer` in to `inner`, at the time `seconds`.
void paintSwirl(const Lens& lens, QPointF centre, double inner, double outer, double seconds,
                const QColor& colour);

} // namespace petka::eat
