#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/tuning.h"

namespace petka::adventures {

/// A shot, the player's or an enemy's.
struct Bullet {
    Vec centre;
    Vec velocity; ///< units a second
    int damage = kBullet.damage;
    int pierces = 0; ///< through how many more defeated enemies it flies on

    void fly() { centre += travel(velocity); }
    void fields(Fields saved);
    bool operator==(const Bullet&) const = default;
};

} // namespace petka::adventures
