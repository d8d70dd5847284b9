#pragma once

#include "common/game/info/game_info.h"

namespace petka::tetris {

Campaign examSession();
std::vector<HelpTopic> examSessionHelp();

} // namespace petka::tetris
