#pragma once

#include "games/adventures/model/boons/build.h"
#include "games/adventures/model/fight/enemy.h"
#include "games/adventures/model/fight/event.h"
#include "games/adventures/model/fight/hazard.h"
#include "games/adventures/model/fight/paths.h"
#include "games/adventures/model/fight/player.h"

namespace petka::adventures {

struct Coffee {
    Vec centre;
    int stepsLeft = kCoffeeSteps;

    void fields(Fields saved);
};

/// An escorted colleague or an uploading computer, which the enemies attack and the players defend.
struct Ward {
    static constexpr Fixed kRadiusUnits = 32;
    static constexpr int kHealth = 100;

    Vec centre;
    int health = kHealth;
    int graceSteps = 0;
    Vec velocity{};

    void fields(Fields saved);
};

struct Scaling {
    int speedPercent = 100;
    int healthPercent = 100;
    int damagePercent = 100;
    int coffeeChancePercent = 0;
    int shotSpeedPercent = 100; ///< Applies only to the shots of the red pen enemy.
    /// The paper enemy holds still for at least this long before it darts at a player.
    int leastWarningSteps = 0;
    int partingShotPercent = 0; ///< The chance that a defeated enemy fires a last shot.
    int bossHealthPercent = 100;
};

/// Returns an enemy's health rescaled for a change from `from` to `to` players. It rounds up when a player
/// leaves, so that joining and leaving repeatedly cannot wear an enemy down.
int rescaledHealth(int health, std::size_t from, std::size_t to);

/// Everything on a map, and the rules of combat. Sending waves and ending the game are left to the round.
struct Fight {
    /// The most entries in each list of enemies, shots, hazards or coffees, to bound save size and step time.
    static constexpr std::size_t kMostOfEach = 600;

    // The owning round sets the next seven members, which are not saved with the fight.
    Terrain terrain;
    Abilities abilities{};
    Build build{};
    Scaling scaling{};
    SeatAids aids{};
    Box arena{}; ///< Shots vanish outside this box, and bosses pick where to roam inside it.
    Vec wind{};  ///< The wind's acceleration of shots other than lasers, in units per second squared.

    Random random;
    std::vector<Player> players{};
    std::optional<Ward> ward{};
    std::vector<Enemy> enemies{};
    std::vector<Bullet> bullets{};
    std::vector<Bullet> enemyShots{};
    std::vector<Hazard> hazards{};
    std::vector<Coffee> coffees{};
    /// The events of the current step. The round takes them when the step ends.
    Events events{};

    Fight(Terrain ground, Seed seed) : terrain(std::move(ground)), random(seed) {}

    void fields(Fields saved);
    void report(Event::Kind kind, Vec at = {}, int amount = 0) { events.push_back({kind, at, amount}); }

    /// Lets the second player join by pressing fire, and leave by being idle for kPartnerIdleSteps. Nobody
    /// leaves while a player is down. Rescales the enemies' health to match.
    void updateSecondPlayer(const SeatInput& input);
    /// Moves, turns and fires for players[index] for one step. `input.drag` is relative to `view.corner()`.
    void movePlayer(std::size_t index, SeatInput input, const Box& view, const Footing& footing);
    /// Heals the player with the coffee at `cup`. Returns false if the player already had full health.
    bool drink(Player& player, Vec cup);
    /// Returns a free position for a second player next to `point`.
    Vec beside(Vec point) const;
    /// Returns the stronger of each aid among the players who are in the game.
    Aids sharedAids() const { return aids.front().joinedWith(aids[players.size() - 1]); }
    /// Returns the way from `player` to the best enemy to shoot at, or zero if none is in sight. An enemy in
    /// `direction`, which is a unit vector or zero, is preferred. With `onlyAhead` no other enemy counts.
    Vec aimAtEnemy(const Player& player, Vec direction, bool onlyAhead = false) const;
    /// Moves the players of `earlier`, a fight in another room, to `start`. Any who is down gets up.
    void bringPlayers(const Fight& earlier, Vec start);
    /// These two return where a player's Trait::Satellites and Trait::Ducks are.
    Vec satelliteOf(const Player& player, int index) const;
    Vec duckOf(const Player& player, int index) const;
    bool anyoneStands() const;
    /// Returns the first player, or the second while the first is down.
    const Player& leader() const { return players.front().standing() ? players.front() : players.back(); }
    /// Returns the first standing player who touches the circle, or null.
    Player* playerAt(Vec centre, Fixed radius);

    /// Runs one step of the enemies, shots, hazards and coffee, and of reviving a player who is down.
    void advance();
    /// Returns an enemy scaled to the round's difficulty, for passing to `add`.
    Enemy makeEnemy(const Kind& kind, Vec centre) const;
    /// Adds `enemy` to `enemies` if there is room. During advance(), it is queued until that call ends.
    void add(Enemy enemy);
    /// Scales the shot's damage by `scaling` and adds it to `enemyShots`, if there is room.
    void shoot(Bullet shot);
    void addHazard(Hazard hazard);
    /// Removes all enemies, enemy shots and hazards.
    void clearEnemies();
    /// Returns the position of the enemies' target (a standing player or `ward`) nearest to `point`.
    Vec targetFrom(Vec point) const;
    /// Returns the shortest paths from every tile to the nearest standing player or `ward`.
    const Paths& paths();
    /// Returns the number of enemies other than bosses and lookouts.
    int minions() const;
    const Enemy* boss() const;

private:
    /// `clock_` starts again after this many steps, a multiple of every period that is taken from it.
    static constexpr int kClockCycle = 14'400;

    const Enemy* enemyToAimAt(const Player& player, Vec direction, bool onlyAhead) const;
    void fire(std::size_t index, const SeatInput& input, int ratePercent);
    void rescaleEnemies(std::size_t formerPlayers);
    /// Corrects the aim in `input`, and keeps firing for a while after the player has let go.
    void steadyAim(Player& player, SeatInput& input) const;
    void revive();
    void drinkCoffee();

    void moveEnemies();
    void wound(Enemy& enemy, int damage);
    /// Hits at most one target that touches the circle, `players` before `ward`. Returns true on a hit.
    bool hurtAt(Vec centre, Fixed radius, int damage);
    bool hurt(Player& player, Vec from, int damage);
    void meetEnemies();

    void moveBullets();
    void moveEnemyShots();
    /// `fly`, `flyOwn`, `flyBack` and `strike` return true if the shot is used up and should be removed.
    bool fly(Bullet& shot);
    bool flyOwn(Bullet& bullet);
    bool flyBack(Bullet& bullet);
    bool strike(Enemy& enemy, Bullet& bullet);
    void breakTile(Cell cell);
    void moveHazards();
    void setOff(const Hazard& hazard);
    void applyHazard(Hazard& hazard);

    // What the Build does: fight_build.cpp.
    /// Returns the player's rate of fire, as a percentage of the weapon's.
    int rateOf(const Player& player) const;
    /// Returns the shots that the build makes of one volley.
    std::vector<Bullet> enhanced(const std::vector<Bullet>& volley, const Player& player) const;
    Bullet enhanced(Bullet bullet) const;
    void addBullet(const Bullet& bullet);
    void afterDodge(std::size_t index);
    void afterStrike(const Enemy& struck, const Bullet& bullet, int damage);
    void afterBounce(Bullet& bullet) const;
    void afterKill(const Enemy& enemy);
    /// Sends out the wave of Trait::Thorns.
    void answerHit(Vec centre);
    /// Runs what acts by itself: satellites, ducks, trails and fire.
    void runBuild();
    void runSatellites(std::size_t index);
    void runDodge(std::size_t index);
    /// Wounds an enemy for the players, and slows it or sets it on fire if the build does.
    void hit(Enemy& enemy, int damage);
    /// Hits every unshielded enemy that touches the circle, except for `spared`.
    void hitAround(Vec centre, Fixed radius, int damage, const Enemy* spared = nullptr);
    void splash(Vec centre, int radius, int damage, const Enemy* spared = nullptr);
    void wipeShots(Vec centre, Fixed radius);
    /// Returns the nearest unshielded enemy in sight and within `reach`, except for those in the mask
    /// `passed`.
    const Enemy* nearestEnemy(Vec from, Fixed reach, std::uint64_t passed = 0) const;

    int clock_ = 0;
    std::vector<Vec> thornWaves_; ///< Where players were hit in this step. It is empty between steps.
    int nextTag_ = 0;
    int partnerHealth_ = kPlayer.health; ///< The health that the second player has on joining.
    int partnerIdleSteps_ = 0;
    bool advancing_ = false;
    std::vector<Enemy> newcomers_;
    Paths paths_;
};

} // namespace petka::adventures
