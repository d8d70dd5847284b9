#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// What the player has begun: a board for each built-in level, and daily, fresh and shared puzzles.
namespace petka::hive::unfinished {

/// The puzzle as it was left, or untouched.
Attempt attemptAt(const PlayerProfile& profile, const Puzzle& puzzle);
/// Makes `puzzle` the latest of its source. Earlier ones go, unless they are `worthKeeping`.
void begin(const PlayerProfile& profile, const Puzzle& puzzle);
/// Saves only what differs between the two attempts, so that one copy of Petka never undoes another's moves.
void keep(const PlayerProfile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now);
void forget(const PlayerProfile& profile, const Puzzle& puzzle);
void forgetCampaign(const PlayerProfile& profile);
/// Marks every begun puzzle as seen. Call it before their elapsed times are lost or set back.
void markAllSeen(const PlayerProfile& profile);

/// The fresh or the shared puzzle that was begun last.
std::optional<Puzzle> puzzle(const PlayerProfile& profile, Puzzle::Source source);
/// The half-solved daily puzzles. One that was stored before they bore dates has none.
std::vector<Puzzle> dailies(const PlayerProfile& profile);
/// The number of the half-solved built-in level that had a move last.
std::optional<int> levelNumber(const PlayerProfile& profile);
/// Whether the title screen offers anything to continue. It reads no pack and solves no level.
bool anyWaits(const PlayerProfile& profile);
/// Whether dropping a puzzle would cost moves, or the entry in a file of several levels.
bool worthKeeping(const PlayerProfile& profile, const Puzzle& puzzle);

} // namespace petka::hive::unfinished
