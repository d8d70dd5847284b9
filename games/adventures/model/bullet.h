#pragma once

#include "games/adventures/model/tuning.h"

namespace petka::adventures {

/// A shot, the player's or the boss's.
struct Bullet {
    Vec centre;
    Vec velocity; ///< units a second

    void fly() { centre += travel(velocity); }
    bool operator==(const Bullet&) const = default;
};

} // namespace petka::adventures
