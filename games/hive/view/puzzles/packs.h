#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// Stores packs. A pack is the list of levels from a shared file that holds several. It can be large, so each
/// pack that the player has begun is kept in a data file of its own.
namespace petka::hive::packs {

/// Stores the levels as a pack, and returns the pack's id, which is a hash of the levels.
QString add(const PlayerProfile& profile, const std::vector<Level>& levels);
std::vector<Level> levels(const PlayerProfile& profile, const QString& id);
void keepOnly(Household& household, const QString& player, const QStringList& wanted);

} // namespace petka::hive::packs
