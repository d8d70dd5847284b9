#pragma once

#include "common/game/info/game_info.h"

/// The campaign, as the shared screens show it.
namespace petka::bubbles {

Campaign balloonTour();
std::vector<HelpTopic> balloonTourHelp();

} // namespace petka::bubbles
