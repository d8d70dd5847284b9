#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// The storage of unfinished attempts at built-in levels, and at daily, fresh and shared puzzles.
namespace petka::hive::unfinished {

/// Returns the saved attempt at the puzzle, or a new attempt if none is saved.
Attempt attemptAt(const PlayerProfile& profile, const Puzzle& puzzle);
/// Stores `puzzle` as the latest of its source. Earlier puzzles are removed unless they are `worthKeeping`.
void begin(const PlayerProfile& profile, const Puzzle& puzzle);
/// Saves only what differs between the two attempts, so that one copy of Petka never undoes another's moves.
void keep(const PlayerProfile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now);
void forget(const PlayerProfile& profile, const Puzzle& puzzle);
void forgetCampaign(const PlayerProfile& profile);
/// Marks every begun puzzle as seen. Call it before their elapsed times are lost or set back.
void markAllSeen(const PlayerProfile& profile);

/// Returns the fresh or shared puzzle that was begun last, or nothing if there is none.
std::optional<Puzzle> puzzle(const PlayerProfile& profile, Puzzle::Source source);
/// Returns the half-solved daily puzzles. A puzzle that was stored without its date has a null `date`.
std::vector<Puzzle> dailies(const PlayerProfile& profile);
/// Returns the number of the half-solved built-in level that was played last.
std::optional<int> levelNumber(const PlayerProfile& profile);
/// Whether the title screen offers anything to continue. It reads no pack and solves no level.
bool anyWaits(const PlayerProfile& profile);
/// Whether discarding the puzzle would lose moves, or the player's position in a file of several levels.
bool worthKeeping(const PlayerProfile& profile, const Puzzle& puzzle);

} // namespace petka::hive::unfinished
