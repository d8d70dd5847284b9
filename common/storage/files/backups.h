#pragma once

#include <QDateTime>
#include <QDir>

#include <vector>

namespace petka {

/// The folders in a profile that a backup holds, beside `petka.ini`.
inline constexpr auto kDataFolderName = "petka.d";
inline constexpr auto kRoundsFolderName = "rounds";

/// A dated copy of a profile, in a sub-folder of its `backups`. A backup has the layout of a profile.
struct Backup {
    /// What was about to happen when the backup was made.
    enum class Reason {
        NewDay,
        RemovingPlayer,
        RemovingLevel,
        ClearingTable,
        ClearingMarks,
        Upgrade,
        Restore,
        FreshStart
    };

    QString folder;
    QDateTime time;
    Reason reason = Reason::NewDay;
};

/// Making, listing and expiring backups. Whoever makes one has to hold the profile's lock.
namespace backups {

/// Backups for a new day are kept by count, and the others by age.
inline constexpr int kDaysOfPlayKept = 7;
inline constexpr int kDaysKept = 30;

/// The newest first.
std::vector<Backup> list(const QDir& profile);
/// Copies the profile as it is on disk, and removes the backups that have expired. False if there is no room.
bool make(const QDir& profile, Backup::Reason reason);
/// Makes today's backup, unless it exists, or would take the last room that saving needs.
void makeDaily(const QDir& profile);

/// Whether a folder with no `petka.ini` has been a profile before.
bool wasInUse(const QDir& profile);
/// Moves all that is left of a profile with no `petka.ini` into a backup, so that a new one inherits nothing.
bool moveLeftovers(const QDir& profile);

} // namespace backups
} // namespace petka
