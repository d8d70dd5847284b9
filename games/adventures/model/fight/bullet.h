#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/tuning.h"

namespace petka::adventures {

struct Bullet {
    enum class Type {
        Ink,
        Staple,
        Ruler, ///< Passes through enemies, destroys their shots, and returns to the player.
        Laser, ///< Passes through enemies, and ignores Kind::shieldInFront.
        Cross,
        Wave,    ///< Swings from side to side.
        Fork,    ///< Splits in two at the end of its lifetime, while `splits` is above 0.
        Question ///< A question mark that homes in on the nearest standing player or Fight::ward.
    };

    Vec centre;
    Vec velocity; ///< In units per second.
    int damage = kBullet.damage;
    int pierces = 0; ///< How many more enemies the shot can kill and still fly on.
    Type type = Type::Ink;
    /// The steps that the shot has flown. While negative, the shot hangs still and harmless, as a warning.
    int age = 0;
    int lifeSteps = kLongestFlightSteps;
    int bounces = 0;
    int splits = 0;
    Fixed swingUnits{};
    int owner = 0;
    bool returning = false;
    std::uint64_t struck = 0; ///< One bit for each enemy already hit, by Enemy::tag.

    /// Returns where the shot will be `steps` steps from now, if nothing stops or turns it.
    Vec after(int steps) const;
    bool goesThrough() const { return type == Type::Ruler || type == Type::Laser; }
    Fixed radius() const;
    void fields(Fields saved);
    bool operator==(const Bullet&) const = default;
};

} // namespace petka::adventures
