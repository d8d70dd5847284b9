#pragma once

#include "games/adventures/model/fight/bullet.h"

#include <optional>

namespace petka::adventures {

struct Enemy;
struct Fight;

/// The stats and rules of one kind of enemy. The kinds are defined in model/enemies, and listed in kinds.h.
struct Kind {
    enum class Touch {
        Spent, ///< The enemy vanishes, giving no points, once its touch has hit a player or Fight::ward.
        Hurts,
        Harmless,
        Caught ///< Shots miss the enemy, and a player's touch defeats it.
    };
    enum class Role {
        Fighter,
        Helper, ///< Heals or summons other enemies, and so is best defeated first.
        Boss,   ///< The enemy's health counts toward the boss health bar.
        Lookout ///< A guard that cannot be defeated, only avoided.
    };

    std::string_view id;
    char letter = 0; ///< The character for this kind in a map file, or 0 for none.
    Breed breed;
    /// The kind's behaviour, called in each step once the enemy has arrived, before Fight moves the enemy.
    void (*act)(Enemy&, Fight&) = nullptr;
    Touch touch = Touch::Hurts;
    Role role = Role::Fighter;
    bool shieldInFront = false;
    bool lurks = false; ///< If true, an enemy placed by the map appears with no arrival warning.
    void (*defeated)(const Enemy&, Fight&) = nullptr;
};

enum class Pose {
    Moving,
    Warning,
    Attacking,
    Resting,
    Hidden ///< The enemy is in the air or underground, where nothing touches it.
};

struct Enemy {
    static constexpr int kNoRoom = -1;
    static constexpr int kMostHealth = 30'000'000;
    /// The most health that one enemy adds to the boss health bar, so that the sum cannot overflow.
    static constexpr int kMostOnBar = 100'000;

    const Kind* kind = nullptr;
    Breed breed; ///< A copy of `kind->breed`, scaled for the difficulty and the number of players.
    Vec centre;
    Vec velocity{};
    int health = breed.health;
    int age = 0;
    int arrivalSteps = 0; ///< The steps left in which only a warning shows where the enemy will appear.
    Pose pose = Pose::Moving;
    int poseSteps = 0;
    bool shielded = false;
    int tag = 0;        ///< The index, from 0 to 63, of this enemy's bit in the `struck` masks.
    int room = kNoRoom; ///< The index of the stage's room that the enemy belongs to.
    /// The waypoint that the enemy walks to while a wall blocks the straight way to its target.
    std::optional<Vec> detour{};
    bool crowned = false; ///< The enemy is its room's ringleader; see Room::leader.
    int chillSteps = 0;   ///< The steps left in which the enemy moves at half speed.
    int burnSteps = 0;

    // Each kind of enemy uses the members below in its own way.
    Vec aim{0, 1};
    Vec spot{};
    int count = 0;
    int rank = 0;
    int reserve = 0; ///< The total health of the enemies that this one will split into.

    bool alive() const { return health > 0; }
    /// Whether the enemy is alive, has arrived, and is not in the air or underground.
    bool present() const { return alive() && arrivalSteps == 0 && pose != Pose::Hidden; }
    bool canBeShot() const { return present() && kind->touch != Kind::Touch::Caught; }
    bool isBoss() const { return kind->role == Kind::Role::Boss; }
    /// Whether belts, wind, hits and other enemies can push this enemy.
    bool isLoose() const {
        return present() && kind->breed.unitsPerSecond > 0 && kind->role != Kind::Role::Lookout &&
               (!kind->lurks || pose != Pose::Resting);
    }
    /// Whether the enemy's shield blocks a shot that flies along `heading`.
    bool deflects(Vec heading, Bullet::Type type) const {
        return shielded || (kind->shieldInFront && type != Bullet::Type::Laser &&
                            dot(withLength(heading, 1), aim) < Fixed::ratio(-1, 3));
    }
    std::uint64_t tagBit() const { return std::uint64_t{1} << tag; }

    void setPose(Pose next) {
        pose = next;
        poseSteps = 0;
    }
    /// Whether the enemy has been in the pose `which` for at least `steps`.
    bool held(Pose which, int steps) const { return pose == which && poseSteps >= steps; }
    void head(Vec way, Fixed unitsPerSecond) { velocity = withLength(way, unitsPerSecond); }
    void face(Vec point) { aim = point == centre ? aim : withLength(point - centre, 1); }

    void fields(Fields saved);
};

} // namespace petka::adventures
