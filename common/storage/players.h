#pragma once

#include "common/storage/player_profile.h"

#include <vector>

namespace petka::players {

inline constexpr std::size_t kMost = 8;

/// Returns the players in the order in which they were added. There is always at least one.
std::vector<PlayerProfile> all(Profile& profile);
/// Returns the player who played last, or else the first player.
PlayerProfile last(Profile& profile);
/// Makes this the player that Petka starts with.
void remember(const PlayerProfile& player);
/// Finds the player whose name matches `name` by `looksSame`.
std::optional<PlayerProfile> named(Profile& profile, const QString& name);
std::optional<QString> idNamed(const Household& household, const QString& name);
QString newId(const Household& household);
/// Returns the index of the first avatar that no player has.
int freeFace(Profile& profile);

/// Adds a player with the last player's language, and waits for the save, which checks what other Petka
/// processes have saved. If the name is taken or there is no free slot, the result does not exist.
PlayerProfile add(Profile& profile, const QString& name, int face);
/// Renames the player, also in the records, and waits for the save. Returns false if the name is taken.
bool rename(const PlayerProfile& player, const QString& name);
/// Backs up, then deletes the player's progress and saved rounds, but not records. The only player stays.
void remove(const PlayerProfile& player);

} // namespace petka::players
