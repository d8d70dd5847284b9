#pragma once

#include "common/paint/effects.h"
#include "games/bubbles/model/event.h"

namespace petka::bubbles {

/// The sparks, rings and points that an event leaves in any mode. `field` is the whole of the mode's world.
void addEffects(const Event& event, const QRectF& field, Effects& effects);

} // namespace petka::bubbles
