#pragma once

#include "common/game/info/game_info.h"

/// The pages of How to play.
namespace petka::hive {

std::vector<HelpTopic> basicHelp();
MoreHelp puzzleHelp();
std::vector<HelpTopic> specialCellHelp();

} // namespace petka::hive
