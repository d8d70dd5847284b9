#pragma once

#include "common/audio/mixer.h"
#include "common/paint/effects/chain.h"
#include "games/bubbles/model/event.h"

namespace petka::bubbles {

/// A pop or a blast sounds when its link of `chain` is shown, and each link is a note higher.
Effect soundOf(const Event& event, const Chain& chain);

} // namespace petka::bubbles
