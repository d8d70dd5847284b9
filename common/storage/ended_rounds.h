#pragma once

#include "common/storage/household.h"

#include <QSet>

/// The ids of the rounds that have ended, which keep an old copy of a round from being played again. The
/// latest are in `petka.ini`. The rest are in a data file, since an export may be imported years later.
namespace petka::ended {

/// The name of that data file. A player's own file of this name lists the puzzles that they have closed.
inline constexpr auto kFile = "ended-rounds";

/// Returns the key that `petka.ini` has while this round is among the latest to have ended.
QString keyOf(const QString& id);
/// Notes that a round ended at this ISO time.
void note(Household& household, const QString& id, const QString& time);
/// Returns the id of every round that has ended, however long ago.
QSet<QString> all(const Household& household);

/// These two write and read the values of a `kFile`. An id has no spaces.
void add(ProfileValues& file, const QStringList& ids);
QSet<QString> idsIn(const ProfileValues& file);

} // namespace petka::ended
