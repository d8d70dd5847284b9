#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/tuning.h"

namespace petka::adventures {

/// A shot, a player's or an enemy's.
struct Bullet {
    enum class Type {
        Ink,
        Staple,
        Ruler, ///< goes through enemies, wipes out their shots, and comes back
        Laser, ///< goes through enemies and their shields
        Cross,
        Wave,    ///< swings from side to side
        Fork,    ///< splits in two when its time is up
        Question ///< turns toward a player
    };

    Vec centre;
    Vec velocity; ///< units a second
    int damage = kBullet.damage;
    int pierces = 0; ///< through how many more defeated enemies it flies on
    Type type = Type::Ink;
    /// Below 0 it hangs still and does no harm, as a warning.
    int age = 0;
    int lifeSteps = kLongestFlightSteps;
    int bounces = 0;
    int splits = 0;
    Fixed swingUnits{};
    int owner = 0;
    bool returning = false;
    std::uint64_t struck = 0; ///< the tags of the enemies that it has gone through

    /// Where it will be if nothing stops or turns it.
    Vec after(int steps) const;
    bool goesThrough() const { return type == Type::Ruler || type == Type::Laser; }
    Fixed radius() const;
    void fields(Fields saved);
    bool operator==(const Bullet&) const = default;
};

} // namespace petka::adventures
