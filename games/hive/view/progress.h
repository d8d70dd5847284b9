#pragma once

#include "common/ui/profile.h"
#include "games/hive/model/attempt.h"

/// The built-in levels, numbered from 1, and what the profile holds about them.
namespace petka::hive::progress {

enum class Mark { None, Hinted, Unhinted };

const Level& level(int number);

Mark markOf(const Profile& profile, int number);
int passedLevels(const Profile& profile);
/// Up to the one after the highest that has been passed.
int openLevels(const Profile& profile);
/// Keeps the better of this mark and an earlier one, and forgets the half-solved board.
void pass(Profile& profile, int number, Mark mark);
void reset(Profile& profile);

/// The level as it was left, or fresh.
Attempt attemptAt(const Profile& profile, int number);
void keep(Profile& profile, int number, const Attempt& attempt);

} // namespace petka::hive::progress
