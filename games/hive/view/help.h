#pragma once

#include "common/game/info/game_info.h"

namespace petka::hive {

std::vector<HelpTopic> basicHelp();
MoreHelp puzzleHelp();
std::vector<HelpTopic> specialCellHelp();

} // namespace petka::hive
