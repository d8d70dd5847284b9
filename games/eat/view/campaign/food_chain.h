#pragma once

#include "common/game/info/game_info.h"

/// The campaign, as the shared screens show it.
namespace petka::eat {

Campaign foodChain();
std::vector<HelpTopic> foodChainHelp();

} // namespace petka::eat
