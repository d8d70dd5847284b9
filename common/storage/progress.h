#pragma once

#include "common/round/result.h"
#include "common/storage/profile.h"

/// What every game keeps for a player: the marks of its stages, and totals of play.
namespace petka::progress {

int markOf(const ProfileValues& values, const QString& game, const QString& key);
/// Stores the mark, unless the player already has a better one.
void keepMark(ProfileValues& values, const QString& game, const QString& key, int mark);
/// Stores the result's mark if it is the best so far and, for a 4, which extra goal was met.
void keepResult(ProfileValues& values, const QString& game, const QString& key, const StageResult& result);
/// Returns the goals that earned the stored mark. For a 4 from an earlier release, no extra goal is known.
StageResult bestResult(const ProfileValues& values, const QString& game, const QString& key);
void clearMarks(ProfileValues& values, const QString& game);

/// Returns the setting for one of the game's statistics.
NumberSetting total(const QString& game, const QString& name);
void addTo(ProfileValues& values, const NumberSetting& total, int more);
/// Adds a side's own totals to the statistics, and counts the round in "rounds", "wins" and "seconds".
void countRound(ProfileValues& values, const QString& game, const SideResult& side, int steps);

/// `stagesPassed` and `roundsPlayed` sum over all games.
int stagesPassed(const ProfileValues& values);
int roundsPlayed(const ProfileValues& values);

} // namespace petka::progress
