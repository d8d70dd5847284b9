#pragma once

#include "common/round/result.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// The state with which the player starts a level.
struct Checkpoint {
    int level = 0;
    int health = kPlayer.health;
    int points = 0;
    int steps = 0;        ///< The time played in earlier levels, in steps.
    bool retried = false; ///< True if a lost level was retried, which keeps the run out of the high scores.

    static Checkpoint of(const Setup& setup);
    bool operator==(const Checkpoint&) const = default;
};

/// An upgrade that lies on the floor between two waves.
struct Gift {
    Vec centre;
    Upgrade upgrade;

    void fields(Fields saved);
};

/// One run through the three levels, or one game of the endless `resit` mode. Positions are in map
/// coordinates, but the pointer of an Input is relative to the top left corner of `view()`.
class Round {
public:
    Round(const Mode& mode, Seed seed, const Checkpoint& from = {});

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids) { fight_.aids = aids; }
    int pacePercent() const { return fight_.sharedAids().pacePercent; }

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    /// Returns the state with which the current level began.
    const Checkpoint& checkpoint() const { return checkpoint_; }
    const Level& level() const { return kLevels[checkpoint_.level]; }
    /// Returns the number of the current enemy wave in the endless `resit` mode, counted from 1.
    int wave() const { return waveNumber_; }
    /// Returns the steps since the current level or wave began.
    int levelSteps() const { return levelSteps_; }
    Box view() const { return {0, viewTop_, kViewUnits.x, viewTop_ + kViewUnits.y}; }
    /// Returns the area within which a player's centre can move.
    Box room() const;
    const Fight& fight() const { return fight_; }
    Fight& fight() { return fight_; }
    /// Returns the first player. Only the `resit` mode can have a second player.
    const Player& player() const { return fight_.players.front(); }
    const std::vector<Gift>& gifts() const { return gifts_; }
    /// Counts the enemies on the map and those that are still to appear, but not the boss.
    int enemiesLeft() const { return enemiesToCome_ + fight_.minions(); }
    bool cleared() const { return enemiesToCome_ == 0 && fight_.enemies.empty(); }
    bool exitOpen() const { return cleared() && !mode_.resit && checkpoint_.level != kExamLevel; }
    /// Returns the player's danger of being scrolled off the view's bottom, from 0 (none) to 1 (at the edge).
    Fixed scrollDanger() const;

private:
    void enter(const Checkpoint& checkpoint);
    /// Sets the fight's terrain and enemy strength for the current level or wave.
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
