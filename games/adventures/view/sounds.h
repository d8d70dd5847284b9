#pragma once

#include "common/audio/mixer.h"
#include "games/adventures/model/fight/event.h"

namespace petka::adventures {

/// The sound of each event, in the style of an arcade shooter with tearing paper and a school bell.
Effect soundOf(const Event& event);

} // namespace petka::adventures
