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
/// Returns the index of the first avatar that no player has, or 0 if all are taken.
int freeFace(Profile& profile);

/// Adds a player in the language of `last()`, and waits for the save. A taken name is refused, and so is a
/// player beyond kMost: the result's `exists()` is then false.
PlayerProfile add(Profile& profile, const QString& name, int face);
/// Returns the only player if they have no name and have not played, so that a new player can take their
/// place.
std::optional<PlayerProfile> unused(Profile& profile);
/// Like `add`, but gives the name to the `unused` player, unless another Petka has just named that player.
PlayerProfile admit(Profile& profile, const QString& name, int face);
/// Renames the player, also in the records, and waits for the save. Returns false if the name is taken.
bool rename(const PlayerProfile& player, const QString& name);
/// Backs the profile up and deletes `player`, keeping the shared records. A sole player is never deleted.
void remove(const PlayerProfile& player);

} // namespace petka::players
