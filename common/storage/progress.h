#pragma once

#include "common/round/result.h"
#include "common/storage/profile.h"

/// What every game keeps for a player: the marks of its stages, and totals of play.
namespace petka::progress {

int markOf(const ProfileValues& values, const QString& game, const QString& key);
/// Stores the mark, unless the player already has a better one.
void keepMark(ProfileValues& values, const QString& game, const QString& key, int mark);
/// Stores the stage's mark if it is the player's best and, for a mark of 4, which extra goal was met.
void keepResult(ProfileValues& values, const QString& game, const QString& key, const StageResult& result);
/// Returns the goals that earned the stage's stored mark. An earlier release's 4 shows neither extra goal.
StageResult bestResult(const ProfileValues& values, const QString& game, const QString& key);
void clearMarks(ProfileValues& values, const QString& game);

/// Returns the setting for one of the game's statistics.
NumberSetting total(const QString& game, const QString& name);
void addTo(ProfileValues& values, const NumberSetting& total, int more);
/// Adds one round to a player's statistics: to "rounds", "seconds", any win to "wins", and `side.totals`.
void countRound(ProfileValues& values, const QString& game, const SideResult& side, int steps);

/// This and `roundsPlayed` return one player's total over all games.
int stagesPassed(const ProfileValues& values);
int roundsPlayed(const ProfileValues& values);

} // namespace petka::progress
