#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/tuning.h"

namespace petka::adventures {

struct Bullet {
    enum class Type {
        Ink,
        Staple,
        Ruler, ///< Passes through enemies, destroys their shots, and returns to the player.
        Laser, ///< Passes through enemies and their shields.
        Cross,
        Wave,    ///< Swings from side to side.
        Fork,    ///< Splits in two at the end of its lifetime.
        Question ///< Homes in on a player.
    };

    Vec centre;
    Vec velocity; ///< In units per second.
    int damage = kBullet.damage;
    int pierces = 0; ///< How many more defeated enemies the shot can pass through.
    Type type = Type::Ink;
    /// In steps. While the age is negative the shot hangs still and harmless, as a warning.
    int age = 0;
    int lifeSteps = kLongestFlightSteps;
    int bounces = 0;
    int splits = 0;
    Fixed swingUnits{};
    int owner = 0;
    bool returning = false;
    std::uint64_t struck = 0; ///< One bit for each enemy already hit, by Enemy::tag.

    /// Returns the shot's position after `steps`, if nothing stops or turns it.
    Vec after(int steps) const;
    bool goesThrough() const { return type == Type::Ruler || type == Type::Laser; }
    Fixed radius() const;
    void fields(Fields saved);
    bool operator==(const Bullet&) const = default;
};

} // namespace petka::adventures
