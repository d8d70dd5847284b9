#pragma once

#include "common/game/info/game_info.h"

namespace petka::adventures {

Campaign fourYears();
std::vector<HelpTopic> fourYearsHelp();

} // namespace petka::adventures
