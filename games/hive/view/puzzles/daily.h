#pragma once

#include "common/storage/days.h"
#include "common/storage/player_profile.h"

#include <QDate>

namespace petka::hive::daily {

inline const QDate kFirstDay(2026, 1, 1);

/// Whether the player has solved the daily puzzle of `date` after opening it on that same day.
bool solved(const PlayerProfile& profile, QDate date);
void pass(const PlayerProfile& profile, QDate date);
bool solvedLate(const PlayerProfile& profile, QDate date);
void markSolvedLate(const PlayerProfile& profile, QDate date);
QString news(const PlayerProfile& profile);

} // namespace petka::hive::daily
