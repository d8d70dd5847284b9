#pragma once

#include "common/storage/profile.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzles/puzzle.h"

/// What the player has begun: a board for each built-in level, the daily puzzle, fresh and shared puzzles,
/// and the editor's draft.
namespace petka::hive::unfinished {

/// The puzzle as it was left, or untouched.
Attempt attemptAt(const Profile& profile, const Puzzle& puzzle);
/// Makes `puzzle` the latest of its source. Earlier ones go, unless they are `worthKeeping`.
void begin(Profile& profile, const Puzzle& puzzle);
/// Saves only what differs between the two attempts, so that one copy of Petka never undoes another's moves.
void keep(Profile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now);
void forget(Profile& profile, const Puzzle& puzzle);
void forgetCampaign(Profile& profile);

/// The fresh or the shared puzzle that was begun last.
std::optional<Puzzle> puzzle(const Profile& profile, Puzzle::Source source);
/// Whether dropping a puzzle would cost moves, or the place in a file of several levels.
bool worthKeeping(const Profile& profile, const Puzzle& puzzle);

Level draft(const Profile& profile);
void keepDraft(Profile& profile, const Level& draft);

} // namespace petka::hive::unfinished
