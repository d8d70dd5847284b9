#pragma once

#include "common/game/info/game_info.h"

namespace petka::tetris {

/// The campaign, as the shared screens show it.
Campaign examSession();
std::vector<HelpTopic> examSessionHelp();

} // namespace petka::tetris
