#pragma once

#include "common/game/info/game_info.h"

/// The campaign's part of the game's entry in the catalog.
namespace petka::adventures {

Campaign fourYears();
std::vector<HelpTopic> fourYearsHelp();

} // namespace petka::adventures
