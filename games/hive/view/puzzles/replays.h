#pragma once

#include "common/replay/replay.h"
#include "games/hive/view/puzzles/unfinished.h"

/// A puzzle's replay, which is its moves with their times, as a timed round with the task Level.
namespace petka::hive::replays {

/// Returns the seed in the header of the replay of this day's puzzle. Any other puzzle has 0.
Seed seedOf(QDate day);
/// Returns the seconds from the start to the last of `moves`.
int secondsOf(const std::vector<Move>& moves);
/// Returns the value for `Finish::recording`, for a puzzle that `moves` solve with this result.
std::function<Replay()> recordingOf(const Puzzle& puzzle, const std::vector<Move>& moves,
                                    const Result& result);
/// Returns the replay's level, or nothing for one of the cup's events. Throws BadReplay.
std::optional<Level> levelOf(const Replay& replay);

bool spoils(const PlayerProfile& player, const Replay& replay);
/// Counts the replay's puzzle as seen and as hinted.
void noteWatched(const PlayerProfile& player, const Replay& replay);

} // namespace petka::hive::replays
