#pragma once

#include "common/storage/player_profile.h"

#include <QDate>

/// The daily puzzles that a player has solved.
namespace petka::hive::daily {

/// The calendar goes back no further.
inline const QDate kFirstDay(2026, 1, 1);

/// On its own day, which is what counts for the streak.
bool solved(const PlayerProfile& profile, QDate date);
void pass(const PlayerProfile& profile, QDate date);
bool solvedLate(const PlayerProfile& profile, QDate date);
void passLate(const PlayerProfile& profile, QDate date);
/// The number of consecutive days on which the daily puzzle was solved, up to today or yesterday.
int streak(const PlayerProfile& profile, QDate today);
/// Whether today's is solved, and the streak.
QString news(const PlayerProfile& profile);

} // namespace petka::hive::daily
