#pragma once

#include "common/ui/game_info.h"

namespace petka::hive {

GameInfo entry();

} // namespace petka::hive
