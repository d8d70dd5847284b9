#pragma once

#include "games/adventures/model/campaign/stage_round.h"

namespace petka::adventures {

/// What a computer player has decided to do next. It is chosen from what is on the screen and from where the
/// arrow points, in the same way for every stage.
struct Objective {
    std::vector<Cell> goals{};     ///< where to walk; any one will do
    std::optional<Vec> spot{};     ///< the exact place, if there is one goal
    const Enemy* quarry = nullptr; ///< with no goals, it keeps near this one
    std::optional<Vec> wall{};     ///< a cracked wall to shoot at
};

/// `self` is the player as they are now, and `seen` the round as it was a moment ago. `lastSpot` is that of
/// the objective before.
Objective errandFor(const Player& self, const StageRound& seen, int ageSteps, std::optional<Vec> lastSpot);
/// The enemy in sight that it is most urgent to shoot; null if there is none.
const Enemy* enemyToShoot(const Player& self, const StageRound& seen);
Weapon weaponAgainst(const Enemy& enemy, const Player& self, const Fight& seen);
/// From how far a weapon is best used.
Fixed rangeOf(Weapon weapon);

} // namespace petka::adventures
