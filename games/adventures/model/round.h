#pragma once

#include "common/round/result.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// The state with which the player starts a level.
struct Checkpoint {
    int level = 0;
    int health = kPlayer.health;
    int points = 0;
    int steps = 0;        ///< of the whole run so far
    bool retried = false; ///< the run was lost once, and so is not ranked

    static Checkpoint of(const Setup& setup);
    bool operator==(const Checkpoint&) const = default;
};

/// An upgrade that lies on the floor between two waves.
struct Gift {
    Vec centre;
    Upgrade upgrade;

    void fields(Fields saved);
};

/// One run through the three levels, or one resit. Places are on the map; the pointer of an Input is in the
/// view.
class Round {
public:
    Round(const Mode& mode, Seed seed, const Checkpoint& from = {});

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;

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
    /// Where a player's centre can walk.
    Box room() const;
    const Fight& fight() const { return fight_; }
    Fight& fight() { return fight_; }
    /// The first, who in a run is the only one.
    const Player& player() const { return fight_.players.front(); }
    const std::vector<Gift>& gifts() const { return gifts_; }
    /// Counts the enemies on the map and those that are still to appear, but not the boss.
    int enemiesLeft() const { return enemiesToCome_ + fight_.minions(); }
    bool cleared() const { return enemiesToCome_ == 0 && fight_.enemies.empty(); }
    bool exitOpen() const { return cleared() && !mode_.resit && checkpoint_.level != kExamLevel; }
    /// How near the player is to falling below the view: 0 is safe, and 1 loses the round.
    Fixed scrollDanger() const;

private:
    void enter(const Checkpoint& checkpoint);
    /// Gives the fight the ground and the scaling of the current level or wave.
    void setScene();
    void conclude();

    // Enemy waves and upgrades: round_waves.cpp.
    Wave currentWave() const;
    void beginWave();
    const Kind& nextKind();
    Vec entrance();
    void spawn();
    void goOnWithResit();

    Mode mode_;
    Checkpoint checkpoint_;
    Status status_;
    Fight fight_;
    std::vector<Gift> gifts_;
    int waveNumber_ = 1;
    Fixed viewTop_;
    int levelSteps_ = 0;
    int enemiesToCome_ = 0;
    int stepsToSpawn_ = 0;
};

} // namespace petka::adventures
