#pragma once

#include "common/ui/game_info.h"

namespace petka::bubbles {

GameInfo entry();

} // namespace petka::bubbles
