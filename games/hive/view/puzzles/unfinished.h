#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// The profile's saved attempts at built-in levels, and at daily, random (Fresh) and shared puzzles.
namespace petka::hive::unfinished {

/// Returns the saved attempt at the puzzle, or a new attempt if none is saved.
Attempt attemptAt(const PlayerProfile& profile, const Puzzle& puzzle);
/// Stores a fresh, daily or shared puzzle as the latest of its kind. Earlier ones of that kind are removed if
/// they are from the same file, or are neither `worthKeeping` nor today's.
void begin(const PlayerProfile& profile, const Puzzle& puzzle);
/// Saves only what differs between the two attempts, so that one copy of Petka never undoes another's moves.
void keep(const PlayerProfile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now);
void forget(const PlayerProfile& profile, const Puzzle& puzzle);
void forgetCampaign(const PlayerProfile& profile);
/// Calls `seen::add` for each stored non-campaign puzzle. Do so before their clocks are lost or set back.
void markAllSeen(const PlayerProfile& profile);

/// Returns the stored puzzle from `source`, Fresh or Shared, that was opened last, if there is one.
std::optional<Puzzle> puzzle(const PlayerProfile& profile, Puzzle::Source source);
/// Returns the half-solved daily puzzles. A puzzle that was stored without its date has a null `date`.
std::vector<Puzzle> dailies(const PlayerProfile& profile);
/// Returns the number of the half-solved built-in level that was played last.
std::optional<int> levelNumber(const PlayerProfile& profile);
/// Whether the title screen offers a puzzle to continue. It is quick, since it parses and solves no level.
bool anyWaits(const PlayerProfile& profile);
/// Whether discarding the puzzle would lose placed bees, pencil marks, or the place in a multi-level file.
bool worthKeeping(const PlayerProfile& profile, const Puzzle& puzzle);

} // namespace petka::hive::unfinished
