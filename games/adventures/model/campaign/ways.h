#pragma once

#include "games/adventures/model/campaign/plan.h"

namespace petka::adventures {

/// Opens a locked door with all the tiles that are joined to it, as one card does. Any other tile stays as it
/// is.
void unlock(Terrain& terrain, Cell door);

/// Returns the paths to the start from every tile that a player can get to by breaking obstacles and spending
/// cards. Where there is a choice of locked doors, one card opens them all, so no possible way is missed.
Paths waysOfAnExplorer(const Plan& plan);

/// Throws StageError if something that the stage's goals need is missing or out of reach.
void checkWays(const Stage& stage);

} // namespace petka::adventures
