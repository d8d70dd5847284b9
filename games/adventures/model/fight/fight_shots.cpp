#include "games/adventures/model/fight/fight.h"

#include <algorithm>
#include <utility>

namespace petka::adventures {
namespace {

constexpr int kForkDegrees = 24;
/// How fast a homing Question shot turns, in radians a second.
constexpr Fixed kQuestionTurn = Fixed::ratio(11, 10);
/// A hazard hurts a player whose centre is this near its edge. It is less than the hit box, so a graze is
/// safe.
constexpr Fixed kHazardMarginUnits = 14;
constexpr int kBlastSteps = stepsInMs(120);
constexpr int kBlastReachTiles = 2;
constexpr Fixed kFarthestPushUnits = 34;
/// A homing shot of a player corrects its course this often, toward an enemy this near.
constexpr int kSteeringSteps = 8;
constexpr Fixed kHomingReachUnits = 520;
/// Trait::Growth reaches its full amount after this long a flight.
constexpr int kGrowingSteps = stepsInMs(600);

/// Calls `spent` on each shot, which it may change, and removes the shots for which it returns true.
template <typename Spent>
void moveAll(std::vector<Bullet>& shots, Spent spent) {
    for (std::size_t index = 0; index < shots.size();) {
        Bullet shot = shots[index];
        if (spent(shot))
            shots.erase(shots.begin() + static_cast<std::ptrdiff_t>(index));
        else
            shots[index++] = shot;
    }
}

} // namespace

void Fight::moveBullets() {
    moveAll(bullets, [&](Bullet& bullet) {
        return flyOwn(bullet) ||
               std::ranges::any_of(enemies, [&](Enemy& enemy) { return strike(enemy, bullet); });
    });
}

void Fight::moveEnemyShots() {
    moveAll(enemyShots, [&](Bullet& shot) {
        const auto calms = [&](const Player& player) {
            return player.touches(shot.centre, build[Trait::Calm]);
        };
        if (build[Trait::Calm] > 0 && clock_ % 2 == 0 && std::ranges::any_of(players, calms))
            return false;
        if (shot.type == Bullet::Type::Question) {
            const Fixed speed = length(shot.velocity);
            const Vec pull = withLength(targetFrom(shot.centre) - shot.centre, speed * kQuestionTurn);
            shot.velocity = withLength(shot.velocity + travel(pull), speed);
        }
        if (shot.splits > 0 && shot.age + 1 >= shot.lifeSteps && enemyShots.size() < kMostOfEach) {
            shot.age = 0;
            shot.lifeSteps = --shot.splits > 0 ? shot.lifeSteps : kLongestFlightSteps;
            enemyShots.push_back(shot);
            enemyShots.back().velocity = turned(shot.velocity, kForkDegrees);
            shot.velocity = turned(shot.velocity, -kForkDegrees);
        }
        return fly(shot) || (shot.age > 0 && hurtAt(shot.centre, shot.radius(), shot.damage));
    });
}

bool Fight::fly(Bullet& shot) {
    const Vec next = shot.after(1);
    if (++shot.age >= shot.lifeSteps ||
        !arena.grown(shot.bounces > 0 ? kTileUnits / 2 : shot.radius()).contains(next))
        return true;
    if (shot.type != Bullet::Type::Laser && !shot.liesOnFloor())
        shot.velocity += travel(wind);
    const Tile tile = terrain.at(next);
    if (!stopsShots(tile)) {
        shot.centre = next;
        return false;
    }
    const bool ofPlayer = !shot.isEnemys();
    if (breaks(tile) && (ofPlayer || tile != Tile::Crack)) {
        breakTile(Cell::at(next));
        return true;
    }
    if (ofPlayer)
        report(Event::Kind::Deflected, shot.centre);
    if (shot.bounces == 0)
        return true;
    --shot.bounces;
    Fixed& reversed = stopsShots(terrain.at(Vec{next.x, shot.centre.y})) ? shot.velocity.x : shot.velocity.y;
    reversed = -reversed;
    afterBounce(shot);
    return false;
}

bool Fight::flyOwn(Bullet& bullet) {
    const bool isRuler = bullet.type == Bullet::Type::Ruler;
    if (isRuler || (build[Trait::Wipe] > 0 && bullet.type < Bullet::Type::Shard))
        wipeShots(bullet.centre,
                  std::max<Fixed>(bullet.radius(), build[Trait::Wipe]) + kEnemyShot.radiusUnits);
    if (bullet.returning)
        return flyBack(bullet);
    if (bullet.homing > 0 && bullet.age % kSteeringSteps == 0) {
        if (const Enemy* enemy = nearestEnemy(bullet.centre, kHomingReachUnits, bullet.struck)) {
            const Fixed speed = length(bullet.velocity);
            const Vec pull = withLength(enemy->centre - bullet.centre, speed * bullet.homing);
            bullet.velocity = withLength(bullet.velocity + travel(pull, kSteeringSteps), speed);
        }
    }
    if (!fly(bullet))
        return false;
    if (bullet.type == Bullet::Type::Chalk || bullet.type == Bullet::Type::Cracker)
        splash(bullet.centre, bullet.splashUnits, bullet.damage);
    if (!isRuler && !bullet.returns)
        return true;
    bullet.returning = true;
    bullet.struck = 0;
    bullet.passes = build[Trait::Return];
    return false;
}

// On its way back a shot flies over everything, and hits each enemy once more.
bool Fight::flyBack(Bullet& bullet) {
    const Vec hand = players[std::min<std::size_t>(bullet.owner, players.size() - 1)].centre;
    bullet.velocity = withLength(hand - bullet.centre, abilities.bulletUnitsPerSecond * 6 / 5);
    bullet.centre += travel(bullet.velocity);
    return ++bullet.age >= kLongestFlightSteps || within(bullet.centre, hand, kPlayer.radiusUnits);
}

bool Fight::strike(Enemy& enemy, Bullet& bullet) {
    if (!within(bullet.centre, enemy.centre,
                bullet.radius() * abilities.shotScale + enemy.breed.radiusUnits) ||
        !enemy.canBeShot() || (bullet.struck & enemy.tagBit()) != 0 || bullet.age < 0)
        return false;
    if (bullet.goesThrough() || bullet.passes > 0)
        bullet.struck |= enemy.tagBit();
    if (enemy.shielded && bullet.liesOnFloor())
        return false;
    if (enemy.deflects(bullet.velocity, bullet.type)) {
        report(Event::Kind::Deflected, bullet.centre, 1);
        return !bullet.goesThrough();
    }
    report(Event::Kind::Struck, bullet.centre);
    const int growth =
        bullet.liesOnFloor() ? 0 : build[Trait::Growth] * std::min(bullet.age, kGrowingSteps) / kGrowingSteps;
    const int damage = bullet.damage * (100 + growth) / 100;
    if (abilities.pushPercent > 0 && enemy.isLoose() && enemy.pose == Pose::Moving && !enemy.isBoss() &&
        !enemy.crowned) {
        const Vec push = withLength(
            bullet.velocity, std::min(kFarthestPushUnits, Fixed::ratio(damage * abilities.pushPercent, 100)));
        enemy.centre =
            terrain.pushedOut(terrain.endOfWalk(enemy.centre, enemy.centre + push), enemy.breed.radiusUnits);
    }
    hit(enemy, damage);
    afterStrike(enemy, bullet, damage);
    if (bullet.goesThrough())
        return false;
    if (bullet.passes == 0)
        return enemy.alive() || bullet.pierces-- == 0;
    --bullet.passes;
    return false;
}

void Fight::breakTile(Cell cell) {
    const Tile tile = terrain.at(cell);
    terrain.set(cell, remainsOf(tile));
    if (tile == Tile::Printer) {
        addHazard({Hazard::Type::Blast, cell.centre(), cell.centre(), kBlastRadiusUnits, kFuseSteps,
                   kBlastSteps, kBlastDamage});
        report(Event::Kind::Signalled, cell.centre());
    } else {
        report(Event::Kind::Broke, cell.centre(), tile == Tile::Crack ? 1 : 0);
    }
}

void Fight::moveHazards() {
    // A blast sets off more printers, which adds to the list, so the loop works on a list of its own.
    std::vector<Hazard> current = std::exchange(hazards, {});
    for (Hazard& hazard : current) {
        if (++hazard.age == hazard.warningSteps)
            setOff(hazard);
        if (hazard.active() && hazard.type != Hazard::Type::Track)
            applyHazard(hazard);
    }
    std::erase_if(current, [](const Hazard& hazard) { return hazard.over(); });
    current.insert(current.end(), hazards.begin(), hazards.end());
    current.resize(std::min(current.size(), kMostOfEach));
    hazards = std::move(current);
}

void Fight::setOff(const Hazard& hazard) {
    if (hazard.type == Hazard::Type::Slam || hazard.type == Hazard::Type::Press)
        report(Event::Kind::Slammed, (hazard.from + hazard.to) / 2, hazard.radius.whole());
    if (hazard.type == Hazard::Type::Beam)
        report(Event::Kind::EnemyFired, hazard.from);
    if (hazard.type != Hazard::Type::Blast)
        return;
    report(Event::Kind::Exploded, hazard.from, hazard.radius.whole());
    for (int row = -kBlastReachTiles; row <= kBlastReachTiles; ++row)
        for (int column = -kBlastReachTiles; column <= kBlastReachTiles; ++column)
            if (const Cell cell = Cell::at(hazard.from) + Cell{column, row};
                breaks(terrain.at(cell)) && hazard.covers(cell.centre(), 0))
                breakTile(cell);
}

// No hazard hurts the ward, who cannot move out of a marked area.
void Fight::applyHazard(Hazard& hazard) {
    hazard.from += travel(hazard.velocity);
    hazard.to += travel(hazard.velocity);
    if (!hazard.hurtsBothSides() || !abilities.safeFromMachines)
        for (Player& player : players)
            if (player.standing() && hazard.covers(player.centre, kHazardMarginUnits) &&
                hurt(player, player.centre, hazard.damage) && hazard.type == Hazard::Type::Tack)
                hazard.activeSteps = 0;
    if (!hazard.hurtsBothSides())
        return;
    for (Enemy& enemy : enemies) {
        if (!enemy.canBeShot() || (hazard.struck & enemy.tagBit()) != 0 ||
            (enemy.shielded && enemy.kind->role != Kind::Role::Fighter) ||
            !hazard.covers(enemy.centre, enemy.breed.radiusUnits / 2))
            continue;
        hazard.struck |= enemy.tagBit();
        wound(enemy, kTrapDamage);
        if (!enemy.alive())
            report(Event::Kind::Trapped, enemy.centre);
    }
}

} // namespace petka::adventures
