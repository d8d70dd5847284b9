#pragma once

#include "common/core/input/aids.h"
#include "common/storage/player_profile.h"

namespace petka {

/// Returns the aids that the player has chosen. A guest, or a player who has been removed, has none.
Aids aidsOf(const PlayerProfile& player);
void setAids(const PlayerProfile& player, const Aids& aids);

} // namespace petka
