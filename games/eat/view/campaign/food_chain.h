#pragma once

#include "common/game/info/game_info.h"

namespace petka::eat {

Campaign foodChain();
std::vector<HelpTopic> foodChainHelp();

} // namespace petka::eat
