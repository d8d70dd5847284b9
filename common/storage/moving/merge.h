#pragma once

#include "common/storage/files/setting.h"

#include <QSet>

/// The rules for adding imported values, `theirs`, to the profile's own, `ours`. No rule removes or lowers
/// any of `ours`, and a second merge of the same values changes nothing.
namespace petka::moving {

/// Merges one player's part of `petka.ini`: settings, marks and statistics.
void mergePlayerValues(ProfileValues& ours, const ProfileValues& theirs);
/// Merges a data file by the rule for its name. A file with no rule of its own gains the keys that it lacks.
void mergeDataFile(const QString& name, ProfileValues& ours, const ProfileValues& theirs);
void addMissing(ProfileValues& ours, const ProfileValues& theirs);

/// The data file of a player's begun puzzles in The Hive.
inline constexpr auto kPuzzlesFile = "hive-puzzles";
/// Merges that file. A puzzle stays closed if it is in `closed`, or is a level with a mark in `player`.
void mergePuzzles(ProfileValues& ours, const ProfileValues& theirs, const ProfileValues& player,
                  const QSet<QString>& closed);
/// Whether `file` is a pack of levels to which none of the begun `puzzles` belongs.
bool isUnusedPack(const QString& file, const ProfileValues& puzzles);

} // namespace petka::moving
