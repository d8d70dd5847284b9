#pragma once

#include "common/ui/game_info.h"

namespace petka::tetris {

GameInfo entry();

} // namespace petka::tetris
