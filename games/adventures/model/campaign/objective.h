#pragma once

#include "games/adventures/model/campaign/stage_round.h"

namespace petka::adventures {

/// Where a computer player goes next in a stage.
struct Objective {
    std::vector<Cell> goals{};     ///< The cells to walk to; reaching any one is enough.
    std::optional<Vec> spot{};     ///< The exact point to walk to within the goal cell, if one is needed.
    const Enemy* quarry = nullptr; ///< The enemy to keep at shooting range while `goals` is empty.
    std::optional<Vec> wall{};
};

/// Picks where the player `self` goes next, from the round `seen` as it was `ageSteps` ago. `lastSpot` is the
/// `spot` of the previous Objective.
Objective chooseObjective(const Player& self, const StageRound& seen, int ageSteps,
                          std::optional<Vec> lastSpot);
/// Returns the highest-priority enemy that `self` can see and hurt, or null.
const Enemy* enemyToShoot(const Player& self, const StageRound& seen);
Weapon weaponAgainst(const Enemy& enemy, const Player& self, const Fight& seen);
Fixed bestRangeOf(Weapon weapon);

} // namespace petka::adventures
