#pragma once

#include "common/game/info/game_info.h"
#include "common/game/kit/settings.h"

namespace petka::workshop {

/// Adds the settings that every game has: twists, music, extra goals, and the measure that makes a stage an
/// event of the cup.
void addHeaderSettings(Settings& settings, const GameInfo& game, std::span<const GameInfo> games);

} // namespace petka::workshop
