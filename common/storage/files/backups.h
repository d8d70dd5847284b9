#pragma once

#include <QDateTime>
#include <QDir>

#include <vector>

namespace petka {

/// The names of the two sub-folders of a profile that a backup copies, along with `petka.ini`.
inline constexpr auto kDataFolderName = "petka.d";
inline constexpr auto kRoundsFolderName = "rounds";
/// The sub-folder of replays, which is too large to be copied into backups.
inline constexpr auto kReplaysFolderName = "replays";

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
        FreshStart,
        Import
    };

    QString folder;
    QDateTime time;
    Reason reason = Reason::NewDay;
};

/// Making, listing and expiring backups. Hold the lock on the profile's `petka.lock` while making a backup.
namespace backups {

/// How many daily backups are kept. Backups of the other kinds expire after kDaysKept days.
inline constexpr int kDaysOfPlayKept = 7;
inline constexpr int kDaysKept = 30;

/// Returns the profile's backups, newest first.
std::vector<Backup> list(const QDir& profile);
/// Copies the profile as it is on disk, and removes expired backups. Returns false if the copy fails.
bool make(const QDir& profile, Backup::Reason reason);
/// Makes today's backup, unless it exists or the disk is nearly full.
void makeDaily(const QDir& profile);

/// Whether a folder with no `petka.ini` has been a profile before.
bool wasInUse(const QDir& profile);
/// Moves the remaining files of a profile that has lost `petka.ini` into a backup. Returns false on failure.
bool moveLeftovers(const QDir& profile);

} // namespace backups
} // namespace petka
