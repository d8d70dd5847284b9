#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// The puzzles that a player has solved, watched, given up, or viewed with no clock running. A win on one
/// stays out of the best times. Turning, mirroring or moving it, or reordering its bees, makes no new puzzle.
namespace petka::hive::seen {

bool contains(const PlayerProfile& profile, const Level& level);
void add(const PlayerProfile& profile, const Level& level);

} // namespace petka::hive::seen
