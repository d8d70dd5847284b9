#pragma once

#include "common/core/input.h"
#include "games/adventures/model/gear.h"

namespace petka::adventures {

struct Player {
    Vec centre;
    int health = kPlayer.health;
    Vec facing{0, -1};
    int stepsWalked = 0; ///< since last standing still
    int stepsOffDiagonal = 0;
    int coolingSteps = 0;
    int graceSteps = 0;
    Gear gear{};

    /// Walks and turns for one step. `room` holds the centre, but does not push it up from below: the scroll
    /// has to be able to overtake it.
    void walk(const SeatInput& input, const Box& room);
    std::vector<Bullet> fire(const SeatInput& input);
    /// Returns the health lost, which is 0 if a shield took the hit. Returns nothing while the player is
    /// still safe after an earlier hit.
    std::optional<int> hurt(int damage);
    void take(Upgrade upgrade);
    bool touches(Vec other, Fixed radius) const {
        return within(centre, other, kPlayer.radiusUnits + radius);
    }

    void fields(Fields saved);
    bool operator==(const Player&) const = default;
};

} // namespace petka::adventures
