#pragma once

#include "common/game/game_form.h"
#include "games/tetris/view/play/scene.h"

namespace petka::tetris {

/// Nothing for a round in which no person had a part to be ranked for.
std::optional<Record> recordOfPlay(const Game& play);
/// Of two people who played against each other. Between two computers, only a win here counts as one.
std::optional<int> winnerOfPlay(const Game& play);
/// The result of a round that is no stage, with no buttons yet.
Card* makePlayResult(GameForm& form, const Game& play, const Look& look);
Text lossOfStage(const StageRound& round);

} // namespace petka::tetris
