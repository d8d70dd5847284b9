#pragma once

#include "common/core/status.h"
#include "games/adventures/model/enemies.h"
#include "games/adventures/model/player.h"

namespace petka::adventures {

struct Event {
    enum class Kind { Fired, Struck, Killed, Hurt, Drank, ExitOpened, Entered, Signalled, Volley, Won, Lost };
    Kind kind;
    Vec at{};
    int amount = 0; ///< of points or health
};
using Events = std::vector<Event>;

/// All that carries over into a level.
struct Checkpoint {
    int level = 0;
    int health = kPlayer.health;
    int points = 0;

    bool operator==(const Checkpoint&) const = default;
};

struct Coffee {
    Vec centre;
    int stepsLeft = kCoffeeSteps;
};

/// Everything on a map besides the player.
struct Cast {
    std::vector<Book> books;
    std::vector<Paper> papers;
    std::optional<Boss> boss;
    std::vector<Bullet> bullets;
    std::vector<Bullet> marks;
    std::vector<Coffee> coffees;

    /// Books, then papers, then the boss.
    std::vector<const Enemy*> enemies() const;
};

/// One run through the three levels. Places are on the map; the pointer of an Input is in the view.
class Scene {
public:
    Scene(const Mode& mode, Seed seed, const Checkpoint& from = {});

    Events step(Input input);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    /// As the current level began.
    const Checkpoint& checkpoint() const { return checkpoint_; }
    const Level& level() const { return kLevels[checkpoint_.level]; }
    int levelSteps() const { return levelSteps_; }
    Box view() const { return {0, viewTop_, kViewUnits.x, viewTop_ + kViewUnits.y}; }
    /// Where the player's centre can walk.
    Box room() const;
    const Player& player() const { return player_; }
    const Cast& cast() const { return cast_; }
    Cast& cast() { return cast_; }
    /// Those on the map and those still to come.
    int enemiesLeft() const;
    bool exitOpen() const { return !cast_.boss && enemiesLeft() == 0; }
    /// From 0, safe, to 1, about to be eaten by the map.
    Fixed peril() const;

private:
    void enter(const Checkpoint& checkpoint);
    Breed scaled(Breed breed) const;
    void addEnemy(Vec centre, bool brood);
    void spawn();
    void moveEnemies(Events& events);
    void moveBullets(Events& events);
    bool strike(Enemy& enemy, const Bullet& bullet, Events& events);
    bool hurtPlayer(Vec from, const Breed& breed, Events& events);
    void meetPlayer(Events& events);
    void drinkCoffee(Events& events);
    void conclude(Events& events);

    Mode mode_;
    Random random_;
    Checkpoint checkpoint_;
    Status status_;
    Player player_;
    Cast cast_;
    Fixed viewTop_;
    int levelSteps_ = 0;
    int enemiesToCome_ = 0;
    int stepsToSpawn_ = 0;
};

} // namespace petka::adventures
