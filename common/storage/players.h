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
void remember(const PlayerProfile& player);
/// Capitals make no difference, nor does the way in which an accent is encoded.
std::optional<PlayerProfile> named(Profile& profile, const QString& name);
/// The first face that nobody has.
int freeFace(Profile& profile);

/// The new player takes the language of the one who played last. The caller sees to it that the name is free,
/// and that there is room.
PlayerProfile add(Profile& profile, const QString& name, int face);
/// The player's records take the new name too.
void rename(const PlayerProfile& player, const QString& name);
/// Deletes the player's progress and saved rounds. Their records stay in the shared tables. The last player
/// cannot be removed.
void remove(const PlayerProfile& player);

} // namespace petka::players
