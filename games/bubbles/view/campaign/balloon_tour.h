#pragma once

#include "common/game/info/game_info.h"

namespace petka::bubbles {

Campaign balloonTour();
std::vector<HelpTopic> balloonTourHelp();

} // namespace petka::bubbles
