#pragma once

#include "common/core/status.h"
#include "games/adventures/model/cast.h"
#include "games/adventures/model/player.h"

namespace petka::adventures {

struct Event {
    enum class Kind {
        Fired,
        Struck,
        Killed,
        Hurt,
        Drank,
        ExitOpened,
        Entered,
        Signalled,
        Volley,
        PenFired,
        Parried,
        WaveCleared,
        Upgraded,
        Won,
        Lost
    };
    Kind kind;
    Vec at{};
    int amount = 0; ///< of points or health
};
using Events = std::vector<Event>;

/// The state with which the player starts a level.
struct Checkpoint {
    int level = 0;
    int health = kPlayer.health;
    int points = 0;
    int steps = 0; ///< of the whole run so far

    bool operator==(const Checkpoint&) const = default;
};

/// One run through the three levels, or one resit. Places are on the map; the pointer of an Input is in the
/// view.
class Round {
public:
    Round(const Mode& mode, Seed seed, const Checkpoint& from = {});

    Events step(const Input& input);
    void fields(Fields saved);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    /// As the current level began.
    const Checkpoint& checkpoint() const { return checkpoint_; }
    const Level& level() const { return kLevels[checkpoint_.level]; }
    /// Of the resit, from 1.
    int wave() const { return waveNumber_; }
    /// Since the level or the wave began.
    int levelSteps() const { return levelSteps_; }
    Box view() const { return {0, viewTop_, kViewUnits.x, viewTop_ + kViewUnits.y}; }
    /// Where the player's centre can walk.
    Box room() const;
    const Player& player() const { return player_; }
    const Cast& cast() const { return cast_; }
    Cast& cast() { return cast_; }
    /// Counts the enemies on the map and those that are still to appear.
    int enemiesLeft() const;
    bool cleared() const { return !cast_.boss && enemiesLeft() == 0; }
    bool exitOpen() const { return cleared() && !mode_.resit; }
    /// How near the player is to falling below the view: 0 is safe, and 1 loses the round.
    Fixed scrollDanger() const;

private:
    void enter(const Checkpoint& checkpoint);
    Wave currentWave() const;
    void conclude(Events& events);

    // Enemy waves and upgrades: round_waves.cpp.
    void begin(const Wave& wave);
    Breed scaled(Breed breed) const;
    void addEnemy(Vec centre, bool minion);
    Vec entrance();
    void spawn();
    void goOnWithResit(Events& events);

    // Movement and hits: round_fight.cpp.
    void fight(Events& events);
    void moveEnemies(Events& events);
    void moveBullets(Events& events);
    /// True if the bullet is spent.
    bool strike(Enemy& enemy, Bullet& bullet, Events& events);
    void spillFolders();
    bool hurtPlayer(Vec from, const Breed& breed, Events& events);
    void meetPlayer(Events& events);
    void drinkCoffee(Events& events);

    Mode mode_;
    Random random_;
    Checkpoint checkpoint_;
    Status status_;
    Player player_;
    Cast cast_;
    Wave wave_;
    int waveNumber_ = 1;
    Fixed viewTop_;
    int levelSteps_ = 0;
    int enemiesToCome_ = 0;
    int stepsToSpawn_ = 0;
};

} // namespace petka::adventures
