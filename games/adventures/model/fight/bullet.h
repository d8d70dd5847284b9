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
        Band,
        Plane,
        Confetti,
        Chalk,
        Shard,   ///< A piece of a shot that has split, or of an enemy that has burst.
        Blot,    ///< Lies on the floor, and hurts each enemy that crosses it once.
        Cracker, ///< Lies on the floor until it bursts.
        // The types below are the enemies' shots.
        Cross,
        Wave,     ///< Swings from side to side.
        Fork,     ///< Splits in two at the end of its lifetime, while `splits` is above 0.
        Question, ///< A question mark that homes in on the nearest standing player or Fight::ward.
        Letter,
        Spore,
        Limit,
        Packet,
        Remark,
        Seal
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
    int sizePercent = 100;
    int passes = 0;       ///< How many more enemies the shot flies through, whether they fall or not.
    int splashUnits = 0;  ///< The radius in which the shot bursts.
    int homing = 0;       ///< How fast a player's shot turns toward an enemy, in radians a second.
    bool returns = false; ///< Whether the shot comes back to its owner, as a ruler always does.

    /// Returns where the shot will be `steps` steps from now, if nothing stops or turns it.
    Vec after(int steps) const;
    bool isEnemys() const { return type >= Type::Cross; }
    bool liesOnFloor() const { return type == Type::Blot || type == Type::Cracker; }
    bool goesThrough() const { return type == Type::Ruler || type == Type::Laser || type == Type::Blot; }
    Fixed radius() const;
    void fields(Fields saved);
    bool operator==(const Bullet&) const = default;
};

} // namespace petka::adventures
