#pragma once

#include "common/audio/mixer.h"
#include "games/adventures/model/fight/event.h"

namespace petka::adventures {

Effect soundOf(const Event& event);

} // namespace petka::adventures
