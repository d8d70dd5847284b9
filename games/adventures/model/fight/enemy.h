#pragma once

#include "games/adventures/model/fight/bullet.h"

#include <optional>

namespace petka::adventures {

struct Enemy;
struct Fight;

/// A kind of enemy: its figures and its rules. Each has a file in `enemies`, and a line in `enemies/kinds.h`.
struct Kind {
    enum class Touch {
        Spent, ///< it hurts once, and is gone for no points
        Hurts,
        Harmless,
        Caught ///< no shot hits it, and a touch defeats it
    };
    enum class Role {
        Fighter,
        Helper, ///< makes the others worse, and so is best defeated first
        Boss,   ///< its health counts toward the bar of an exam
        Lookout ///< cannot be defeated, and is to be avoided
    };

    std::string_view id;
    char letter = 0; ///< stands for it on a map
    Breed breed;
    /// Called once a step. It sets the velocity, by which the fight then moves the enemy.
    void (*act)(Enemy&, Fight&) = nullptr;
    Touch touch = Touch::Hurts;
    Role role = Role::Fighter;
    bool shieldInFront = false;
    bool lurks = false; ///< where a map places it, it is there all along and is not announced
    void (*defeated)(const Enemy&, Fight&) = nullptr;
};

/// What an enemy is seen to be doing.
enum class Pose {
    Moving,
    Warning,
    Attacking,
    Resting,
    Hidden ///< in the air or underground, where nothing touches it
};

struct Enemy {
    static constexpr int kNoRoom = -1;
    static constexpr int kMostHealth = 30'000'000;
    /// No more of one enemy's health counts toward the bar of an exam, so that the sum cannot overflow.
    static constexpr int kMostOnBar = 100'000;

    const Kind* kind = nullptr;
    Breed breed; ///< as the round has scaled it
    Vec centre;
    Vec velocity{};
    int health = breed.health;
    int age = 0;
    int arrivalSteps = 0; ///< until it is here; so far only its coming shows
    Pose pose = Pose::Moving;
    int poseSteps = 0;
    bool shielded = false;
    int tag = 0;        ///< from 0 to 63; tells it from the others for a shot that goes through
    int room = kNoRoom; ///< the room of a stage that it has to be cleared from
    /// Where it heads while its target is round a corner.
    std::optional<Vec> detour{};

    // A kind gives these their meaning.
    Vec aim{0, 1};
    Vec spot{};
    int count = 0;
    int rank = 0;
    int reserve = 0; ///< the health of all that will come out of it

    bool alive() const { return health > 0; }
    /// Whether it can touch and be touched.
    bool present() const { return alive() && arrivalSteps == 0 && pose != Pose::Hidden; }
    bool canBeShot() const { return present() && kind->touch != Kind::Touch::Caught; }
    bool isBoss() const { return kind->role == Kind::Role::Boss; }
    /// Whether a shot that flies this way bounces off.
    bool deflects(Vec heading, Bullet::Type type) const {
        return shielded || (kind->shieldInFront && type != Bullet::Type::Laser &&
                            dot(withLength(heading, 1), aim) < Fixed::ratio(-1, 3));
    }
    std::uint64_t tagBit() const { return std::uint64_t{1} << tag; }

    void take(Pose next) {
        pose = next;
        poseSteps = 0;
    }
    /// Whether it has held this pose for so long.
    bool held(Pose which, int steps) const { return pose == which && poseSteps >= steps; }
    void head(Vec way, Fixed unitsPerSecond) { velocity = withLength(way, unitsPerSecond); }
    void face(Vec point) { aim = point == centre ? aim : withLength(point - centre, 1); }

    void fields(Fields saved);
};

} // namespace petka::adventures
