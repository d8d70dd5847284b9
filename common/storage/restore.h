#pragma once

#include "common/storage/profile.h"

/// Restores chosen players from a backup, leaving the other players' progress unchanged.
namespace petka::restore {

struct Step {
    QString from; ///< the player's id in the backup
    QString to;   ///< the player's id in the profile; a new id if the player is added
    /// True if the player is in the profile too, so that the backup overwrites their progress.
    bool replaces = false;
};

Household read(const Backup& backup);

/// Plans restoring the players `ids` from `backup`. Returns nothing if that would exceed `players::kMost`.
std::optional<std::vector<Step>> plan(const Household& now, const Household& backup, const QStringList& ids);

/// Backs the profile up, and restores each step's player with their records and levels, and with their saved
/// rounds if the player had been removed. If the steps cover every player in `backup`, all its shared records
/// are restored too. Returns false, and changes nothing, if `backup` has been deleted or its saved rounds
/// cannot be copied.
bool apply(Profile& profile, const Backup& backup, const std::vector<Step>& steps);

} // namespace petka::restore
