#pragma once

#include "common/game/info/mode_info.h"

namespace petka::eat {

std::vector<HelpTopic> evolutionHelp();
std::vector<HelpTopic> arenaHelp();

} // namespace petka::eat
