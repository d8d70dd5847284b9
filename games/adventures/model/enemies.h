#pragma once

#include "common/core/random.h"
#include "games/adventures/model/bullet.h"

#include <optional>
#include <vector>

namespace petka::adventures {

/// The state that all enemies share. Enemies fly, so none can get stuck behind a wall.
struct Enemy {
    Breed breed; ///< as the mode has scaled it
    Vec centre;
    Vec velocity{};
    int health = breed.health;
    int age = 0;

    bool alive() const { return health > 0; }
    void fields(Fields saved);

protected:
    void fly(Vec heading, Fixed unitsPerSecond);
};

/// Flaps straight at the player.
struct Book : Enemy {
    void move(Vec player) { fly(player - centre, breed.unitsPerSecond); }
};

struct Paper : Enemy {
    enum class Gait { Flutter, Poise, Dart };

    Vec aim{};

    void fields(Fields saved);
    Gait gait() const;
    void move(Vec player);
};

/// Circles the player at a distance, within the exam room, and shoots.
struct Pen : Enemy {
    Vec aim{0, 1};

    bool signalling() const { return age % kPenShotSteps >= kPenShotSteps - kPenSignalSteps; }
    void move(Vec player);
    /// The pen's shot, in the step in which its warning ends; otherwise nothing.
    std::optional<Bullet> shot() const;
    void fields(Fields saved);
};

/// A slow, tough enemy that releases papers when it is defeated.
struct Folder : Book {};

struct Boss : Enemy {
    int post = -1; ///< an index into kBossPosts
    int angrySteps = 0;

    /// True when it sets off for a new post, which is when it releases a minion.
    bool move(Random& random);
    bool angry() const { return 2 * health < breed.health; }
    /// A volley is about to come.
    bool signalling() const { return angry() && angrySteps % kVolleySteps < kSignalSteps; }
    /// Call once a step. Returns the boss's shots in the step in which its warning ends, and otherwise none.
    std::vector<Bullet> volley(Vec player);
    void fields(Fields saved);
};

} // namespace petka::adventures
