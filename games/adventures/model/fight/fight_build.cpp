// What the traits of the players' Build do in a fight.
#include "games/adventures/model/fight/fight.h"

#include <algorithm>

namespace petka::adventures {
namespace {

using Type = Bullet::Type;

/// Shards, blots and the like are left out beyond this many shots, so that a fight stays quick and readable.
constexpr std::size_t kMostBullets = 150;
/// The damage of a fan's side shots, and that of other copies, shards, arcs and bursts, in percent of their
/// shot's.
constexpr int kSideShotPercent = 40;
constexpr int kSecondHandPercent = 55;
constexpr int kFanDegrees = 13;
constexpr int kShardDegrees = 35;
constexpr int kMostSplits = 3;
constexpr int kStrongestShot = 2000;
constexpr int kVolleysPerStress = 4;
constexpr int kEchoSteps = stepsInMs(90);
constexpr int kShardSteps = stepsInMs(450);
constexpr int kOutwardSteps =
    stepsInMs(560); ///< The flight of a shot that comes back, or half that of a slow or bouncing one.
constexpr int kBouncingSteps =
    stepsInMs(2800); ///< The longest flight of a shot that bounces, so that few linger.
constexpr Fixed kArcReachUnits = 280;

constexpr int kBurningSteps = stepsInMs(2400);
constexpr int kLickSteps = stepsInMs(400);
constexpr int kFrenzySteps = stepsInSeconds(2);
constexpr int kKillBlastUnits = 150;
constexpr int kThornsUnits = 380;

constexpr int kBlotSteps = stepsInSeconds(3);
constexpr int kStepsPerDodgeBlot = 18;
constexpr int kStepsPerFootprint = 60;
constexpr int kCrackerSteps = stepsInMs(900);
constexpr int kCrackerUnits = 170;
constexpr int kRamSteps = 24;
constexpr Fixed kRamUnits = 64;

constexpr Fixed kOrbitUnits = 115;
constexpr Fixed kSatelliteUnits = 26;
constexpr int kSatelliteDamage = 16;
constexpr int kSatelliteSteps = 30;
constexpr int kSparkSteps = 120;
constexpr Fixed kDuckUnits = 72;
constexpr Fixed kDuckReachUnits = 700;
constexpr int kDuckSteps = 120;

int percentOf(int damage, int percent) {
    return std::clamp(damage * percent / 100, 1, kStrongestShot);
}

/// Returns a copy of a player's shot that leaves `origin` turned by `degrees`.
Bullet swung(Bullet bullet, Vec origin, int degrees) {
    bullet.centre = origin + turned(bullet.centre - origin, degrees);
    bullet.velocity = turned(bullet.velocity, degrees);
    return bullet;
}

Bullet blotAt(Vec centre, int damage) {
    return {.centre = centre, .velocity = {}, .damage = damage, .type = Type::Blot, .lifeSteps = kBlotSteps};
}

} // namespace

int Fight::rateOf(const Player& player) const {
    const int percent = 100 + (player.frenzySteps > 0 ? build[Trait::Frenzy] : 0) +
                        (player.stepsWalked == 0 ? build[Trait::Focus] : 0) +
                        (2 * player.health <= kPlayer.health ? build[Trait::Panic] : 0);
    return percent * 100 / (100 + build[Trait::Size] / 4);
}

Bullet Fight::enhanced(Bullet bullet) const {
    bullet.sizePercent += build[Trait::Size];
    bullet.damage = percentOf(bullet.damage, 100 + build[Trait::Size] * 3 / 4);
    bullet.splits = std::min(kMostSplits, build[Trait::Splits]);
    bullet.bounces += build[Trait::Bounces];
    bullet.passes += build[Trait::Passes];
    bullet.homing += build[Trait::Homing];
    bullet.splashUnits += build[Trait::Splash];
    if (bullet.bounces > 0)
        bullet.lifeSteps = std::min(bullet.lifeSteps, kBouncingSteps);
    bullet.returns = build[Trait::Return] > 0;
    if (bullet.returns)
        bullet.lifeSteps = std::min(
            bullet.lifeSteps, kOutwardSteps * (bullet.type == Type::Plane || bullet.bounces > 0 ? 2 : 1));
    return bullet;
}

// Only the middle shot of a volley is copied, so that a stapler's spray does not multiply.
std::vector<Bullet> Fight::enhanced(const std::vector<Bullet>& volley, const Player& player) const {
    std::vector<Bullet> shots;
    shots.reserve(volley.size());
    for (const Bullet& bullet : volley)
        shots.push_back(enhanced(bullet));
    Bullet middle = shots[shots.size() / 2];
    middle.damage = percentOf(middle.damage, volley.size() > 1 ? 250 : 100);
    if (build[Trait::Stress] > 0 && player.volleys % kVolleysPerStress == 0) {
        Bullet& stressed = shots[shots.size() / 2];
        stressed.damage = percentOf(middle.damage, 100 + build[Trait::Stress]);
        stressed.sizePercent += 100;
        stressed.passes += 10;
    }
    const auto add = [&](int degrees, int percent, int delaySteps = 0) {
        if (bullets.size() + shots.size() >= kMostBullets)
            return;
        shots.push_back(swung(middle, player.centre, degrees));
        shots.back().damage = percentOf(middle.damage, percent);
        shots.back().age = -delaySteps;
    };
    for (int echo = 1; echo <= build[Trait::Echo]; ++echo)
        add(0, kSecondHandPercent, echo * kEchoSteps);
    for (int pair = 1; pair <= build[Trait::Fan]; ++pair)
        for (const int side : {-1, 1})
            add(side * pair * kFanDegrees, kSideShotPercent);
    for (int shot = 0; shot < build[Trait::Rear]; ++shot)
        add(180 + (2 * shot + 1 - build[Trait::Rear]) * kFanDegrees, kSecondHandPercent);
    for (int shot = 0; shot < build[Trait::Flank]; ++shot)
        for (const int side : {-1, 1})
            add(side * 180 * (shot + 1) / (build[Trait::Flank] + 1), kSecondHandPercent);
    return shots;
}

void Fight::addBullet(const Bullet& bullet) {
    if (bullets.size() < kMostBullets)
        bullets.push_back(bullet);
}

const Enemy* Fight::nearestEnemy(Vec from, Fixed reach, std::uint64_t passed) const {
    const Enemy* nearest = nullptr;
    for (const Enemy& enemy : enemies) {
        if (!within(from, enemy.centre, reach) || !enemy.canBeShot() || enemy.shielded ||
            (passed & enemy.tagBit()) != 0 || !terrain.inSight(from, enemy.centre))
            continue;
        nearest = &enemy;
        reach = distance(from, enemy.centre);
    }
    return nearest;
}

void Fight::hit(Enemy& enemy, int damage) {
    damage = (damage * abilities.hitPercent + 50) / 100;
    if (enemy.chillSteps > 0)
        damage = percentOf(damage, 100 + build[Trait::Shatter]);
    enemy.chillSteps = stepsInMs(build[Trait::Chill]);
    enemy.burnSteps = build[Trait::Burn] > 0 ? kBurningSteps : 0;
    wound(enemy, damage);
}

void Fight::hitAround(Vec centre, Fixed radius, int damage, const Enemy* spared) {
    for (Enemy& enemy : enemies)
        if (&enemy != spared && enemy.canBeShot() && !enemy.shielded &&
            within(centre, enemy.centre, radius + enemy.breed.radiusUnits))
            hit(enemy, damage);
}

void Fight::splash(Vec centre, int radius, int damage, const Enemy* spared) {
    report(Event::Kind::Splashed, centre, radius);
    hitAround(centre, radius, damage, spared);
}

void Fight::wipeShots(Vec centre, Fixed radius) {
    std::erase_if(enemyShots, [&](const Bullet& shot) { return within(shot.centre, centre, radius); });
}

void Fight::afterStrike(const Enemy& struck, const Bullet& bullet, int damage) {
    const int share = percentOf(damage, kSecondHandPercent);
    if (bullet.splashUnits > 0)
        splash(bullet.centre, bullet.splashUnits, bullet.type == Type::Cracker ? damage : share, &struck);
    std::uint64_t passed = struck.tagBit();
    Vec from = struck.centre;
    for (int arc = 0; arc < build[Trait::Arcs]; ++arc) {
        const Enemy* next = nearestEnemy(from, kArcReachUnits, passed);
        if (next == nullptr)
            break;
        events.push_back({Event::Kind::Arced, next->centre, 0, std::exchange(from, next->centre)});
        passed |= next->tagBit();
        hit(enemies[next - enemies.data()], share);
    }
    if (bullet.splits == 0)
        return;
    for (const int side : {-1, 1})
        addBullet({.centre = struck.centre,
                   .velocity = turned(withLength(bullet.velocity, abilities.bulletUnitsPerSecond),
                                      side * kShardDegrees),
                   .damage = share,
                   .type = Type::Shard,
                   .lifeSteps = kShardSteps * (bullet.bounces > 0 ? 3 : 1),
                   .bounces = bullet.bounces,
                   .splits = bullet.splits - 1,
                   .struck = struck.tagBit(),
                   .homing = bullet.homing});
}

void Fight::afterBounce(Bullet& bullet) const {
    bullet.struck = bullet.goesThrough() ? bullet.struck : 0;
    if (build[Trait::Rebound] == 0)
        return;
    // Shards hit, split and bounce again, so a gain of theirs would compound.
    if (bullet.type == Type::Shard)
        return;
    bullet.damage = percentOf(bullet.damage, 100 + build[Trait::Rebound]);
    if (const Enemy* enemy = nearestEnemy(bullet.centre, 2 * kDuckReachUnits);
        enemy != nullptr && enemy->centre != bullet.centre)
        bullet.velocity = withLength(enemy->centre - bullet.centre, length(bullet.velocity));
}

void Fight::afterKill(const Enemy& enemy) {
    for (Player& player : players)
        player.frenzySteps = build[Trait::Frenzy] > 0 ? kFrenzySteps : 0;
    // Summoned enemies give no points, and so no coffee that could be farmed.
    if (build[Trait::Brew] > 0 && enemy.breed.points > 0 && random.chance(build[Trait::Brew]) &&
        coffees.size() < kMostOfEach)
        coffees.push_back({terrain.pushedOut(enemy.centre, kPlayer.radiusUnits)});
    for (int shard = 0; shard < build[Trait::Burst]; ++shard)
        addBullet({.centre = enemy.centre,
                   .velocity = turned({abilities.bulletUnitsPerSecond, 0},
                                      360 * shard / build[Trait::Burst] + clock_ % 360),
                   .type = Type::Shard,
                   .lifeSteps = kShardSteps,
                   .homing = build[Trait::Homing]});
    if (build[Trait::KillBlast] > 0)
        splash(enemy.centre, kKillBlastUnits, build[Trait::KillBlast]);
}

void Fight::answerHit(Vec centre) {
    wipeShots(centre, kThornsUnits);
    splash(centre, kThornsUnits, build[Trait::Thorns]);
}

void Fight::afterDodge(std::size_t index) {
    const Player& player = players[index];
    for (int shot = 0; shot < build[Trait::Ring]; ++shot)
        addBullet(enhanced({.centre = player.centre,
                            .velocity = turned(player.facing * abilities.bulletUnitsPerSecond,
                                               360 * shot / build[Trait::Ring]),
                            .type = Type::Confetti,
                            .lifeSteps = kOutwardSteps,
                            .owner = static_cast<int>(index)}));
    if (build[Trait::Cracker] > 0)
        addBullet({.centre = player.centre,
                   .velocity = {},
                   .damage = build[Trait::Cracker],
                   .type = Type::Cracker,
                   .lifeSteps = kCrackerSteps,
                   .splashUnits = kCrackerUnits + build[Trait::Splash] / 2});
}

void Fight::runDodge(std::size_t index) {
    const Player& player = players[index];
    if (build[Trait::Trail] > 0 && player.dodgeSteps % kStepsPerDodgeBlot == 0)
        addBullet(blotAt(player.centre, build[Trait::Trail]));
    if (build[Trait::Ram] > 0 && player.dodgeSteps % kRamSteps == 0)
        splash(player.centre, kRamUnits.whole(), build[Trait::Ram]);
    if (build[Trait::Reflect] == 0)
        return;
    for (const Bullet& shot : enemyShots) {
        if (!within(shot.centre, player.centre, build[Trait::Reflect]))
            continue;
        const Enemy* enemy = nearestEnemy(shot.centre, kDuckReachUnits);
        addBullet(
            enhanced({.centre = shot.centre,
                      .velocity = withLength(enemy != nullptr ? enemy->centre - shot.centre : -shot.velocity,
                                             abilities.bulletUnitsPerSecond),
                      .damage = 2 * kBullet.damage,
                      .owner = static_cast<int>(index)}));
    }
    wipeShots(player.centre, build[Trait::Reflect]);
}

Vec Fight::satelliteOf(const Player& player, int index) const {
    return player.centre + turned({kOrbitUnits, 0}, clock_ % 360 + 360 * index / build[Trait::Satellites]);
}

Vec Fight::duckOf(const Player& player, int index) const {
    return player.centre +
           turned({kDuckUnits, 0}, Fixed::ratio(kClockCycle - clock_, 4) + 360 * index / build[Trait::Ducks]);
}

void Fight::runSatellites(std::size_t index) {
    const Player& player = players[index];
    for (int satellite = 0; satellite < build[Trait::Satellites]; ++satellite) {
        const Vec at = satelliteOf(player, satellite);
        wipeShots(at, kSatelliteUnits + kEnemyShot.radiusUnits);
        if (clock_ % kSatelliteSteps == 0)
            hitAround(at, kSatelliteUnits, kSatelliteDamage);
        const bool sparks =
            build[Trait::Sparks] > 0 && (clock_ + kSatelliteSteps * satellite) % kSparkSteps == 0;
        if (const Enemy* enemy = sparks ? nearestEnemy(at, 2 * kArcReachUnits) : nullptr) {
            events.push_back({Event::Kind::Arced, enemy->centre, 0, at});
            hit(enemies[enemy - enemies.data()], build[Trait::Sparks]);
        }
    }
    for (int duck = 0; duck < build[Trait::Ducks]; ++duck) {
        if ((clock_ + kSatelliteSteps * duck) % kDuckSteps != 0)
            continue;
        const Vec at = terrain.endOfSight(player.centre, duckOf(player, duck));
        if (const Enemy* enemy = nearestEnemy(at, kDuckReachUnits))
            addBullet(enhanced({.centre = at,
                                .velocity = withLength(enemy->centre - at, abilities.bulletUnitsPerSecond),
                                .owner = static_cast<int>(index)}));
    }
}

void Fight::runBuild() {
    clock_ = (clock_ + 1) % kClockCycle;
    for (Enemy& enemy : enemies) {
        enemy.chillSteps = std::max(0, enemy.chillSteps - 1);
        enemy.burnSteps = std::max(0, enemy.burnSteps - 1);
        if (enemy.burnSteps > 0 && clock_ % kLickSteps == 0 && enemy.canBeShot() && !enemy.shielded)
            wound(enemy, build[Trait::Burn]);
    }
    for (std::size_t index = 0; index < players.size(); ++index) {
        const Player& player = players[index];
        if (!player.standing())
            continue;
        runSatellites(index);
        if (player.dodging())
            runDodge(index);
        else if (build[Trait::Footprints] > 0 && player.stepsWalked > 0 && clock_ % kStepsPerFootprint == 0)
            addBullet(blotAt(player.centre, build[Trait::Footprints]));
    }
}

} // namespace petka::adventures
