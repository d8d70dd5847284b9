#pragma once

#include "common/storage/profile.h"

#include <QDate>

/// What the player has solved: the built-in levels, numbered from 1, and the daily puzzles.
namespace petka::hive::progress {

enum class Mark { None, Hinted, Unhinted };

Mark markOf(const Profile& profile, int number);
int passedLevels(const Profile& profile);
/// Up to the one after the highest that has been passed.
int openLevels(const Profile& profile);
/// Keeps the better of this mark and an earlier one.
void pass(Profile& profile, int number, Mark mark);
void reset(Profile& profile);

bool solvedDaily(const Profile& profile, QDate date);
void passDaily(Profile& profile, QDate date);
/// The number of consecutive days on which the daily puzzle was solved, up to today or yesterday.
int streak(const Profile& profile, QDate today);

} // namespace petka::hive::progress
