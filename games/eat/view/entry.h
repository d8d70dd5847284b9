#pragma once

#include "common/ui/game_info.h"

namespace petka::eat {

GameInfo entry();

} // namespace petka::eat
