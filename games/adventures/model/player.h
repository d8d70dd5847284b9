#pragma once

#include "common/core/input.h"
#include "games/adventures/model/bullet.h"

namespace petka::adventures {

struct Player {
    Vec centre;
    int health = kPlayer.health;
    Vec facing{0, -1};
    int stepsWalked = 0; ///< since last standing still
    int stepsOffDiagonal = 0;
    int coolingSteps = 0;
    int graceSteps = 0;

    /// Walks and turns for one step. `room` holds the centre, but does not push it up from below: the scroll
    /// has to be able to overtake it.
    void walk(const Input& input, const Box& room);
    std::optional<Bullet> fire(const Input& input);
    /// False during the grace after an earlier hit.
    bool hurt(int damage);
    bool touches(Vec other, Fixed radius) const {
        return within(centre, other, kPlayer.radiusUnits + radius);
    }

    bool operator==(const Player&) const = default;
};

} // namespace petka::adventures
