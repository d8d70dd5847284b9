#pragma once

#include "common/ui/game_info.h"

namespace petka::adventures {

GameInfo entry();

} // namespace petka::adventures
