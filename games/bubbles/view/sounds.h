#pragma once

#include "common/audio/mixer.h"
#include "games/bubbles/model/event.h"

namespace petka::bubbles {

Effect soundOf(const Event& event);

} // namespace petka::bubbles
