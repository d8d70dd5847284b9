#pragma once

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

/// A colleague or a computer that the enemies attack, and the players defend.
struct Ward {
    static constexpr Fixed kRadiusUnits = 32;
    static constexpr int kHealth = 100;

    Vec centre;
    int health = kHealth;
    int graceSteps = 0;
    Vec velocity{};

    void fields(Fields saved);
};

/// How hard a round makes its enemies.
struct Scaling {
    int speedPercent = 100;
    int healthPercent = 100;
    int damagePercent = 100;
    int coffeeChancePercent = 0;
    int shotSpeedPercent = 100; ///< of a red pen
    /// No attack is announced for less than this.
    int leastWarningSteps = 0;
};

/// Converts an enemy's health against `from` players to its health against `to`. Converting there and back
/// never lowers it, so joining and leaving wears no enemy down.
int rescaledHealth(int health, std::size_t from, std::size_t to);

/// Everyone and everything on a map, and what they do to each other. The original modes and the campaign
/// both have one, and add their own rules: who comes when, and what wins.
struct Fight {
    /// More are not let in, so that a saved round and the cost of a step have a limit.
    static constexpr std::size_t kMostOfEach = 600;

    // The round sets these, and they are not saved with the fight.
    Terrain terrain;
    Abilities abilities{};
    Scaling scaling{};
    Box arena{}; ///< a shot that leaves it is gone, and a boss keeps within it
    Vec wind{};  ///< bends shots, in units a second for each second

    Random random;
    std::vector<Player> players{}; ///< one, or two once the second has joined
    std::optional<Ward> ward{};
    std::vector<Enemy> enemies{};
    std::vector<Bullet> bullets{};
    std::vector<Bullet> enemyShots{};
    std::vector<Hazard> hazards{};
    std::vector<Coffee> coffees{};
    /// Of the step under way. The round takes them at its end.
    Events events{};

    Fight(Terrain ground, Seed seed) : terrain(std::move(ground)), random(seed) {}

    void fields(Fields saved);
    void report(Event::Kind kind, Vec at = {}, int amount = 0) { events.push_back({kind, at, amount}); }

    // The players: fight_players.cpp.
    /// Lets the second player in when they press fire, and out when they have long stood idle. Either way
    /// the enemies are rescaled. A fallen player never leaves.
    void seatPartner(const SeatInput& input);
    /// One step of a player, whose pointer is in `view`.
    void movePlayer(std::size_t index, SeatInput input, const Box& view, const Footing& footing);
    /// False if the player has no need of coffee.
    bool drink(Player& player, Vec cup);
    /// A free place for a second player, next to one who stands at `point`.
    Vec beside(Vec point) const;
    bool anyoneStands() const;
    /// The first player, or the second while the first is down.
    const Player& leader() const { return players.front().standing() ? players.front() : players.back(); }
    /// The first player who stands and touches this circle; null if there is none.
    Player* playerAt(Vec centre, Fixed radius);

    // The enemies: fight.cpp.
    /// One step of everything but the players' own moves.
    void advance();
    /// An enemy as the round scales it. `add` brings it in.
    Enemy makeEnemy(const Kind& kind, Vec centre) const;
    /// It joins `enemies` at the end of the step, or at once outside of one.
    void add(Enemy enemy);
    /// The damage is scaled.
    void shoot(Bullet shot);
    void addHazard(Hazard hazard);
    /// Removes all enemies, and all that they have set going.
    void clearAway();
    /// The nearest of the standing players and the ward.
    Vec targetFrom(Vec point) const;
    /// The ways to those targets.
    const Paths& paths();
    /// How many enemies there are that have to be defeated, besides bosses.
    int minions() const;
    /// The first boss; null if there is none.
    const Enemy* boss() const;

private:
    void rescaleEnemies(std::size_t formerPlayers);
    Vec aimOfKey(const Player& player, Vec direction) const;
    void revive();
    void drinkCoffee();

    void moveEnemies();
    void wound(Enemy& enemy, int damage);
    /// Hurts a player or the ward who touches this circle, and is not safe. True if there was one.
    bool hurtAt(Vec centre, Fixed radius, int damage);
    bool hurt(Player& player, Vec from, int damage);
    void meetEnemies();

    // Shots and hazards: fight_shots.cpp.
    void moveBullets();
    void moveEnemyShots();
    /// Each returns true if the shot is spent.
    bool fly(Bullet& shot);
    bool flyRuler(Bullet& ruler);
    bool strike(Enemy& enemy, Bullet& bullet);
    void breakTile(Cell cell);
    void moveHazards();
    void setOff(const Hazard& hazard);
    void applyHazard(Hazard& hazard);

    int nextTag_ = 0;
    int partnerHealth_ = kPlayer.health; ///< with which the second player joins
    int partnerIdleSteps_ = 0;
    bool advancing_ = false;
    std::vector<Enemy> newcomers_;
    Paths paths_;
};

} // namespace petka::adventures
