#pragma once

#include "common/audio/mixer.h"
#include "games/bubbles/model/event.h"

namespace petka::bubbles {

/// The sound of each event, in the style of a fairground: a toy gun, sharp pops and a ticking clock.
Effect soundOf(const Event& event);

} // namespace petka::bubbles
