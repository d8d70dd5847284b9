#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// Records the puzzles that a player has seen, so that replaying them sets no best time. Puzzles with the
/// same `canonicalText` count as the same puzzle.
namespace petka::hive::seen {

bool contains(const PlayerProfile& profile, const Level& level);
void add(const PlayerProfile& profile, const Level& level);

} // namespace petka::hive::seen
