#pragma once

#include "common/game/game_form.h"
#include "common/game/verdict.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// What a win leaves in the profile.
namespace petka::hive {

Verdict keepCampaignWin(const GameForm& form, const Puzzle& puzzle, const Attempt& attempt);

/// For any other puzzle: keeps the win, and returns a card that still needs its buttons.
Card* keepPuzzleWin(GameForm& form, Puzzle puzzle, const Attempt& attempt);

} // namespace petka::hive
