#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// Stores packs (the levels of a shared file that holds several), each in its own file, as they can be large.
namespace petka::hive::packs {

/// Stores the levels as a pack, and returns the pack's id, which is a hash of the levels.
QString add(const PlayerProfile& profile, const std::vector<Level>& levels);
std::vector<Level> levels(const PlayerProfile& profile, const QString& id);
void keepOnly(Household& household, const QString& player, const QStringList& wanted);

} // namespace petka::hive::packs
