#pragma once

#include "common/paint/effects.h"
#include "games/bubbles/model/event.h"

namespace petka::bubbles {

void addEffects(const Event& event, const QRectF& field, Effects& effects);

} // namespace petka::bubbles
