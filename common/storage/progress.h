#pragma once

#include "common/core/stage/marks.h"
#include "common/storage/profile.h"

/// What every game keeps for a player: the marks of its stages, and totals of play.
namespace petka::progress {

/// `key` is the stage's own, which never changes.
int markOf(const ProfileValues& values, const QString& game, const QString& key);
/// Keeps the better of this mark and an earlier one.
void keepMark(ProfileValues& values, const QString& game, const QString& key, int mark);
/// Keeps the result's mark and, for a 4, which extra goal was met.
void keepResult(ProfileValues& values, const QString& game, const QString& key, const StageResult& result);
/// The goals that the stage's mark was earned with. For a 4 from an earlier release, no extra goal is known.
StageResult bestResult(const ProfileValues& values, const QString& game, const QString& key);
void clearMarks(ProfileValues& values, const QString& game);

/// A count under `GAME/statistics`.
NumberSetting total(const QString& game, const QString& name);
void addTo(ProfileValues& values, const NumberSetting& total, int more);
/// Adds a round that is over to the totals "rounds", "wins" and "seconds".
void countRound(ProfileValues& values, const QString& game, const Status& status);

/// Sums over all games, which tell a person how far a player has come.
int stagesPassed(const ProfileValues& values);
int roundsPlayed(const ProfileValues& values);

} // namespace petka::progress
