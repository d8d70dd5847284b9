#pragma once

#include "common/storage/profile.h"

/// Restores chosen players from a backup, leaving the other players' progress unchanged.
namespace petka::restore {

/// The plan for restoring one of a backup's players.
struct Step {
    QString from; ///< the player's id in the backup
    QString to;   ///< the player's id in the profile; a new id if the player is added
    /// True if the player is in the profile too, so that the backup overwrites their progress.
    bool replaces = false;
};

Household read(const Backup& backup);

/// Plans the restore of the backup's players `ids`. Returns nothing if it would exceed eight players.
std::optional<std::vector<Step>> plan(const Household& now, const Household& backup, const QStringList& ids);

/// Backs the profile up, and restores each step's player with their records, levels and saved rounds. If the
/// steps are for all the players, the records of guests and of removed players return too.
/// False, with nothing changed, if the backup has expired since it was listed.
bool apply(Profile& profile, const Backup& backup, const std::vector<Step>& steps);

} // namespace petka::restore
