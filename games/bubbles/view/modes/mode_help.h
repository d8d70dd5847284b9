#pragma once

#include "common/game/info/mode_info.h"

namespace petka::bubbles {

std::vector<HelpTopic> tricksHelp();
std::vector<HelpTopic> contestHelp();

} // namespace petka::bubbles
