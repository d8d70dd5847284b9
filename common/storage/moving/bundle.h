#pragma once

#include "common/storage/moving/move_error.h"
#include "common/storage/profile.h"
#include "common/storage/saved_round.h"

/// Exporting and importing progress. See docs/moving.md.
namespace petka::moving {

/// The shared key that holds the ISO time of the last import that changed anything.
inline constexpr auto kLastImportKey = "lastImport";

/// The progress that an exported file holds, all in memory. The players' ids are those of its own profile.
struct Bundle {
    Household household;
    /// The waiting rounds, by the id of their player.
    QMap<QString, std::vector<SavedRound>> rounds{};
    QStringList endedRounds{};
    /// The bytes of the replays, by the id of their player and then by the name of their file.
    QMap<QString, QMap<QString, QByteArray>> replays{};

    void leaveOut(const QString& player);
};

/// Collects the progress of the player with this id, or else of the whole family. Throws MoveError if one of
/// the profile's files cannot be read.
Bundle collect(Profile& profile, const std::optional<QString>& player = {});

/// Whether a shared value moves with the family, rather than describing one computer or one profile.
bool isFamilyKey(const QString& key);
/// Whether `name` names a file inside a folder on every system, so that it is safe to take from an export.
bool isPortableName(const QString& name);
/// Returns the id of the player whose data file this is, or an empty string for a shared file.
QString ownerOf(const QString& file);

} // namespace petka::moving
