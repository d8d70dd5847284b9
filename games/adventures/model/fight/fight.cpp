#include "games/adventures/model/fight/fight.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace petka::adventures {
namespace {

constexpr int kTags = 64;
constexpr int kPartingWarningSteps = stepsInMs(500);
constexpr int kWardGraceSteps = stepsInMs(500);
/// A ward is hurt less than a player, since it cannot get out of the way.
constexpr int kWardDamagePercent = 35;

} // namespace

int rescaledHealth(int health, std::size_t from, std::size_t to) {
    if (from == to)
        return health;
    const std::int64_t wide = health;
    const std::int64_t rescaled = to > from ? wide * kHealthForTwoPercent / 100
                                            : (wide * 100 + kHealthForTwoPercent - 1) / kHealthForTwoPercent;
    return static_cast<int>(std::min<std::int64_t>(rescaled, Enemy::kMostHealth));
}

void Fight::advance() {
    advancing_ = true;
    moveEnemies();
    // Bullets act first, so that an enemy killed in this step does no damage in it.
    moveBullets();
    runBuild();
    moveHazards();
    // The last blow against a boss wins, whatever else would have hit the player in that step.
    if (std::ranges::none_of(enemies, [](const Enemy& enemy) { return enemy.isBoss() && !enemy.alive(); })) {
        meetEnemies();
        moveEnemyShots();
    }
    // The waves come last, since they remove shots from the list that was being walked.
    for (const Vec centre : std::exchange(thornWaves_, {}))
        answerHit(centre);
    drinkCoffee();
    revive();
    if (ward)
        ward->graceSteps = std::max(0, ward->graceSteps - 1);
    advancing_ = false;
    std::erase_if(enemies, std::not_fn(&Enemy::alive));
    enemies.insert(enemies.end(), newcomers_.begin(), newcomers_.end());
    newcomers_.clear();
}

Enemy Fight::makeEnemy(const Kind& kind, Vec centre) const {
    Breed breed = kind.breed;
    breed.unitsPerSecond = breed.unitsPerSecond * scaling.speedPercent / 100;
    const int share = kind.role == Kind::Role::Boss ? scaling.bossHealthPercent : 100;
    breed.health =
        rescaledHealth(breed.health * scaling.healthPercent / 100 * share / 100, 1, players.size());
    breed.damage = breed.damage * scaling.damagePercent / 100;
    return {.kind = &kind, .breed = breed, .centre = centre, .spot = centre};
}

void Fight::rescaleEnemies(std::size_t formerPlayers) {
    for (Enemy& enemy : enemies) {
        for (int* health : {&enemy.health, &enemy.breed.health, &enemy.reserve})
            *health = rescaledHealth(*health, formerPlayers, players.size());
        enemy.reserve = std::min(enemy.reserve, Enemy::kMostOnBar);
    }
}

void Fight::add(Enemy enemy) {
    if (enemies.size() + newcomers_.size() >= kMostOfEach)
        return;
    enemy.tag = std::exchange(nextTag_, (nextTag_ + 1) % kTags);
    (advancing_ ? newcomers_ : enemies).push_back(enemy);
}

void Fight::shoot(Bullet shot) {
    shot.damage = shot.damage * scaling.damagePercent / 100;
    if (enemyShots.size() < kMostOfEach)
        enemyShots.push_back(shot);
}

void Fight::addHazard(Hazard hazard) {
    hazard.damage = hazard.damage * scaling.damagePercent / 100;
    if (hazards.size() < kMostOfEach)
        hazards.push_back(hazard);
}

void Fight::clearEnemies() {
    enemies.clear();
    enemyShots.clear();
    hazards.clear();
}

Vec Fight::targetFrom(Vec point) const {
    std::optional<Vec> nearest;
    const auto consider = [&](Vec target) {
        if (!nearest || dot(target - point, target - point) < dot(*nearest - point, *nearest - point))
            nearest = target;
    };
    for (const Player& player : players)
        if (player.standing())
            consider(player.centre);
    if (ward)
        consider(ward->centre);
    return nearest.value_or(players.front().centre);
}

const Paths& Fight::paths() {
    std::vector<Cell> goals;
    for (const Player& player : players)
        if (player.standing())
            goals.push_back(Cell::at(player.centre));
    if (ward)
        goals.push_back(Cell::at(ward->centre));
    paths_.compute(terrain, goals);
    return paths_;
}

int Fight::minions() const {
    return static_cast<int>(std::ranges::count_if(enemies, [](const Enemy& enemy) {
        return !enemy.isBoss() && enemy.kind->role != Kind::Role::Lookout;
    }));
}

const Enemy* Fight::boss() const {
    const auto found = std::ranges::find_if(enemies, &Enemy::isBoss);
    return found == enemies.end() ? nullptr : &*found;
}

void Fight::moveEnemies() {
    for (Enemy& enemy : enemies) {
        if (enemy.arrivalSteps > 0) {
            --enemy.arrivalSteps;
            continue;
        }
        ++enemy.age;
        ++enemy.poseSteps;
        enemy.kind->act(enemy, *this);
        const bool slowed = enemy.chillSteps > 0 && enemy.pose != Pose::Hidden;
        const Vec next = enemy.centre + travel(slowed ? enemy.velocity / 2 : enemy.velocity);
        enemy.centre = enemy.pose == Pose::Hidden ? terrain.floor().clamp(next)
                                                  : terrain.pushedOut(next, enemy.breed.radiusUnits);
    }
}

void Fight::wound(Enemy& enemy, int damage) {
    enemy.health -= damage;
    if (enemy.alive())
        return;
    report(Event::Kind::Killed, enemy.centre, enemy.breed.points);
    if (random.chance(scaling.coffeeChancePercent) && coffees.size() < kMostOfEach)
        coffees.push_back(
            {terrain.pushedOut(arena.grown(-kPlayer.radiusUnits).clamp(enemy.centre), kPlayer.radiusUnits)});
    if (enemy.kind->defeated != nullptr)
        enemy.kind->defeated(enemy, *this);
    if (scaling.partingShotPercent > 0 && random.chance(scaling.partingShotPercent))
        shoot({.centre = enemy.centre,
               .velocity = withLength(targetFrom(enemy.centre) - enemy.centre, kEnemyShot.unitsPerSecond),
               .damage = kEnemyShot.damage,
               .type = Bullet::Type::Cross,
               .age = -kPartingWarningSteps});
    afterKill(enemy);
}

bool Fight::hurt(Player& player, Vec from, int damage) {
    const int sturdyPercent = kSturdyWoundPercents[aids[&player - players.data()].sturdy];
    const std::optional<int> cost =
        player.hurt(std::max(1, damage * abilities.woundPercent / 100 * sturdyPercent / 100));
    if (cost)
        report(*cost > 0 ? Event::Kind::Hurt : Event::Kind::Parried, from, *cost);
    if (cost && build[Trait::Thorns] > 0)
        thornWaves_.push_back(player.centre);
    return cost.has_value();
}

bool Fight::hurtAt(Vec centre, Fixed radius, int damage) {
    for (Player& player : players)
        if (player.touches(centre, radius) && hurt(player, centre, damage))
            return true;
    if (!ward || ward->graceSteps > 0 || !within(centre, ward->centre, radius + Ward::kRadiusUnits))
        return false;
    const int cost = damage * kWardDamagePercent / 100 * kSturdyWoundPercents[sharedAids().sturdy] / 100;
    ward->health = std::max(0, ward->health - cost);
    ward->graceSteps = kWardGraceSteps;
    report(Event::Kind::WardHurt, ward->centre, cost);
    return true;
}

void Fight::meetEnemies() {
    for (Enemy& enemy : enemies) {
        const Kind::Touch touch = enemy.kind->touch;
        if (!enemy.present() || touch == Kind::Touch::Harmless || enemy.pose == Pose::Resting)
            continue;
        if (touch == Kind::Touch::Caught) {
            if (playerAt(enemy.centre, enemy.breed.radiusUnits) != nullptr)
                wound(enemy, enemy.health);
        } else if (hurtAt(enemy.centre, enemy.breed.radiusUnits, enemy.breed.damage) &&
                   touch == Kind::Touch::Spent && !enemy.crowned) {
            enemy.health = 0;
        }
    }
}

} // namespace petka::adventures
