#pragma once

#include "common/game/info/game_info.h"
#include "games/hive/model/level.h"

namespace petka::hive {

std::vector<Gesture> gestures();
/// The small comb that the computer fills in How to Play. It is none of the built-in levels.
Level demonstrationLevel();
std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield);

} // namespace petka::hive
