#pragma once

#include "common/game/info/game_info.h"
#include "games/tetris/model/original_board.h"

namespace petka::tetris {

/// Names the records of `pick` since a piece just given stays out of its offers. Earlier ones go by "pick".
inline constexpr std::string_view kPickRecords = "pick-2";

/// Adds a game that people played, finished or not, to the totals. One at the relaxed pace sets no best.
void addToStatistics(const PlayerProfile& profile, const OriginalBoard& board, bool relaxed);
/// The original's statistics, of the modes that go by its rules: best scores, games, rows, and pieces by
/// kind.
std::vector<StatisticGroup> statistics(const GameInfo& info, const PlayerProfile& profile);

} // namespace petka::tetris
