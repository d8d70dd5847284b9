#pragma once

#include "games/adventures/model/campaign/stage_round.h"

namespace petka::adventures {

/// Where a computer player goes next in a stage.
struct Objective {
    std::vector<Cell> goals{};     ///< The cells to walk to; reaching any one is enough.
    std::optional<Vec> spot{};     ///< The exact position to walk to, if there is one goal.
    const Enemy* quarry = nullptr; ///< The enemy to keep at shooting range while `goals` is empty.
    std::optional<Vec> wall{};
};

/// `self` is the player now, `seen` the round `ageSteps` ago, and `lastSpot` the previous objective's spot.
Objective chooseObjective(const Player& self, const StageRound& seen, int ageSteps,
                          std::optional<Vec> lastSpot);
/// Returns the most urgent enemy in the player's line of fire, or null.
const Enemy* enemyToShoot(const Player& self, const StageRound& seen);
Weapon weaponAgainst(const Enemy& enemy, const Player& self, const Fight& seen);
Fixed bestRangeOf(Weapon weapon);

} // namespace petka::adventures
