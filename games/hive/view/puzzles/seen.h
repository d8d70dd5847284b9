#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// Records the puzzles that a player has seen, so that a later win on one sets no best time. A rotated,
/// mirrored or moved copy of a puzzle, or one with its bees reordered, counts as the same puzzle.
namespace petka::hive::seen {

bool contains(const PlayerProfile& profile, const Level& level);
void add(const PlayerProfile& profile, const Level& level);

} // namespace petka::hive::seen
