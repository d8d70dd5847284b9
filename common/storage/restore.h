#pragma once

#include "common/storage/profile.h"

/// Bringing players back from a backup. Nobody else's progress changes.
namespace petka::restore {

/// What restoring one of a backup's players would do.
struct Step {
    QString from; ///< the player's id in the backup
    QString to;   ///< the id in the profile; a new one for a player who is added
    /// The player is in the profile too, and the backup's progress takes the place of the present one.
    bool replaces = false;
};

/// The household that a backup holds.
Household read(const Backup& backup);

/// The steps for the players of `backup` with these ids. Nothing if there would be more than eight players.
std::optional<std::vector<Step>> plan(const Household& now, const Household& backup, const QStringList& ids);

/// Backs the profile up, and restores each step's player with their records, levels and saved rounds. If the
/// steps are for all the players, the records of guests and of removed players return too.
/// False, with nothing changed, if the backup has expired since it was listed.
bool apply(Profile& profile, const Backup& backup, const std::vector<Step>& steps);

} // namespace petka::restore
