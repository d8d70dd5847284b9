#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// The puzzles that a player has solved, watched, given up, or viewed with no clock running. A time on such a
/// puzzle sets no record. A puzzle is the same when it is turned, mirrored or moved, or its tray is
/// reordered.
namespace petka::hive::seen {

bool contains(const PlayerProfile& profile, const Level& level);
void add(const PlayerProfile& profile, const Level& level);

} // namespace petka::hive::seen
