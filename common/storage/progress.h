#pragma once

#include "common/round/result.h"
#include "common/storage/profile.h"

/// What every game keeps for a player: the marks of its stages, and totals of play.
namespace petka::progress {

int markOf(const ProfileValues& values, const QString& game, const QString& key);
/// Whether the player has earned their mark in this stage only with aids.
bool isAided(const ProfileValues& values, const QString& game, const QString& key);
/// Stores the mark, unless the player already has a better one. Of two equal marks the unaided is better.
void keepMark(ProfileValues& values, const QString& game, const QString& key, int mark, bool aided = false);
/// Stores the stage's mark if it is the player's best. If it is a best of 4, also stores the extra goal met.
void keepResult(ProfileValues& values, const QString& game, const QString& key, const StageResult& result);
/// Returns the goals met for the stage's stored mark. For a 4 stored without its extra goal, neither is set.
StageResult bestResult(const ProfileValues& values, const QString& game, const QString& key);
void clearMarks(ProfileValues& values, const QString& game);

/// Returns the setting that holds the game's statistics counter `name`, such as "wins".
NumberSetting total(const QString& game, const QString& name);
void addTo(ProfileValues& values, const NumberSetting& total, int more);
/// Adds one round to a player's statistics: "rounds", "seconds", "wins" and each counter in `side.totals`.
void countRound(ProfileValues& values, const QString& game, const SideResult& side, int steps);

/// These two return one player's passed stages and played rounds, each summed over all games.
int stagesPassed(const ProfileValues& values);
int roundsPlayed(const ProfileValues& values);

} // namespace petka::progress
