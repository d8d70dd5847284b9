#pragma once

#include "common/game/info/game_info.h"

/// How the screens name a replay. `game` is the catalog's entry for the replay's game.
namespace petka {

/// Returns the title of the replay's mode or stage.
QString titleOfReplay(const GameInfo& game, const ReplayHeader& header);
/// Returns the round's result in a few words, such as "120 points".
QString resultOfReplay(const GameInfo& game, const ReplayHeader& header);
QString namesOfReplay(const ReplayHeader& header);
Text causeOf(const BadReplay& bad);

} // namespace petka
