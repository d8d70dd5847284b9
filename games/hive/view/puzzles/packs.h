#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// A pack is a shared file of several levels. While a player is part of the way through one, it is kept in a
/// data file of its own, since it can be megabytes long.
namespace petka::hive::packs {

/// Stores the levels, and returns an id that is made from them.
QString add(const PlayerProfile& profile, const std::vector<Level>& levels);
/// Empty if there is no pack with this id.
std::vector<Level> levels(const PlayerProfile& profile, const QString& id);
/// Removes every pack of a player but those with the ids in `wanted`.
void keepOnly(Household& household, const QString& player, const QStringList& wanted);

} // namespace petka::hive::packs
