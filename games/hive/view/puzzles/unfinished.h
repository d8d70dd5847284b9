#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

namespace petka::hive {

/// The bees on the board after a move, and the attempt's clock at that time.
struct Move {
    int seconds = 0;
    std::vector<Drop> drops;
};

} // namespace petka::hive

/// Saves and loads the player's unfinished attempts at built-in, daily, random (Fresh) and shared puzzles.
namespace petka::hive::unfinished {

/// Returns the saved attempt at the puzzle, or a new attempt if none is saved.
Attempt attemptAt(const PlayerProfile& profile, const Puzzle& puzzle);
/// Returns the saved moves of the attempt at the puzzle. A very long attempt keeps only its latest moves.
std::vector<Move> movesAt(const PlayerProfile& profile, const Puzzle& puzzle);
/// Saves the puzzle as the latest from its source, and removes the saved puzzles that it makes obsolete.
/// Applies only to fresh, daily and shared puzzles.
void begin(const PlayerProfile& profile, const Puzzle& puzzle);
/// Saves the attempt's progress from `before` to `now`. The board and pencil marks are written together, and
/// only if either has changed, so that an idle copy of Petka does not overwrite another copy's moves.
void keep(const PlayerProfile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now);
/// Makes the saved attempt at the puzzle count as hinted, and keeps its board. If the puzzle is a copy of a
/// built-in level, even a rotated or mirrored one, the attempt at that level counts as hinted too.
void markHinted(const PlayerProfile& profile, const Puzzle& puzzle);
void forget(const PlayerProfile& profile, const Puzzle& puzzle);
void forgetCampaign(const PlayerProfile& profile);
/// Marks every saved non-campaign puzzle as seen. Call it before a restore, which can turn back their clocks.
void markAllSeen(const PlayerProfile& profile);

/// Returns the most recently opened of the saved puzzles from `source`, which must be Fresh or Shared.
std::optional<Puzzle> puzzle(const PlayerProfile& profile, Puzzle::Source source);
/// Returns the half-solved daily puzzles. A puzzle that was stored without its date has a null `date`.
std::vector<Puzzle> dailies(const PlayerProfile& profile);
/// Returns the number, from 1, of the half-solved built-in level that the player changed most recently.
std::optional<int> levelNumber(const PlayerProfile& profile);
/// Whether the player has an unfinished puzzle to continue. Daily puzzles of other days do not count.
bool anyWaits(const PlayerProfile& profile);
/// Whether the saved puzzle has placed bees or pencil marks, or records how far the player is in a pack.
bool worthKeeping(const PlayerProfile& profile, const Puzzle& puzzle);

} // namespace petka::hive::unfinished
