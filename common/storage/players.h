#pragma once

#include "common/storage/player_profile.h"

#include <vector>

/// Adding, finding, renaming and removing the players of a household.
namespace petka::players {

inline constexpr std::size_t kMost = 8;

/// In the order in which they were added; never none.
std::vector<PlayerProfile> all(Profile& profile);
/// The one who played last.
PlayerProfile last(Profile& profile);
/// Makes this the player that Petka starts with.
void remember(const PlayerProfile& player);
/// The player whose name `looksSame`.
std::optional<PlayerProfile> named(Profile& profile, const QString& name);
/// The id of that player, in any household.
std::optional<QString> idNamed(const Household& household, const QString& name);
/// An id for a new player, made from the current time.
QString newId(const Household& household);
/// The first face that nobody has.
int freeFace(Profile& profile);

/// Adding and renaming wait for the save, which checks against what other copies of Petka have saved.
///
/// The new player takes the language of the one who played last. If the name is taken or there is no room,
/// the returned player does not exist.
PlayerProfile add(Profile& profile, const QString& name, int face);
/// The player's records take the new name too. False if the name is taken.
bool rename(const PlayerProfile& player, const QString& name);
/// Deletes the player's progress and saved rounds, after a backup. Their records stay in the shared tables.
/// The last player cannot be removed.
void remove(const PlayerProfile& player);

} // namespace petka::players
