#pragma once

#include "common/ui/profile.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/puzzle.h"

/// What the player has begun: a board for each built-in level, one each for the latest daily, fresh and
/// shared puzzle, and the editor's draft.
namespace petka::hive::unfinished {

/// The puzzle as it was left, or untouched.
Attempt attemptAt(const Profile& profile, const Puzzle& puzzle);
void keep(Profile& profile, const Puzzle& puzzle, const Attempt& attempt);
void forget(Profile& profile, const Puzzle& puzzle);
void forgetCampaign(Profile& profile);
/// The fresh or the shared puzzle that was left.
std::optional<Puzzle> puzzle(const Profile& profile, Puzzle::Source source);

Level draft(const Profile& profile);
void keepDraft(Profile& profile, const Level& draft);

} // namespace petka::hive::unfinished
