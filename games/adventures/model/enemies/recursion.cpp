// The second exam's boss, a nesting doll that splits in two, three times over. It fires shots that fork,
// rolls at the player, and slams ever larger circles.
#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures::recursion {
namespace {

/// A doll's health, indexed by its `rank`: the number of times that it has split.
constexpr std::array kHealths{560, 300, 150, 50};
constexpr std::array kRadii{74, 56, 42, 30};
constexpr int kLastRank = 3;
constexpr int kRollWarningSteps = stepsInMs(700);
constexpr Fixed kRollUnitsPerSecond = 560;

void fork(Enemy& doll, Fight& fight, int step) {
    if (step % stepsInMs(800) != 0 || (doll.rank > 1 && step > 0))
        return;
    Bullet shot = bossShot(Bullet::Type::Fork, doll.centre, fight.targetFrom(doll.centre) - doll.centre, 280);
    shot.splits = kLastRank - doll.rank;
    shot.lifeSteps = stepsInMs(480);
    shootFan(shot, 1, 0, fight);
}

void roll(Enemy& doll, Fight& fight, int step) {
    if (step == 0)
        markTrack(doll, 1000, kRollWarningSteps, fight);
    const bool rolling = step >= kRollWarningSteps && !hasRunIntoWall(doll, fight);
    doll.head(doll.aim, rolling ? kRollUnitsPerSecond : 0);
}

void stack(Enemy& doll, Fight& fight, int step) {
    constexpr int kFrameSteps = stepsInMs(550);
    if (step % kFrameSteps == 0)
        fight.addHazard(slamAt(fight.targetFrom(doll.centre), 70 + 22 * (step / kFrameSteps), stepsInMs(950),
                               kBossHazardDamage));
}

constexpr std::array<Pattern, 3> kPatterns{
    {{stepsInMs(2400), roll}, {stepsInMs(2000), fork}, {stepsInMs(2100), stack}}};

/// Returns `health` scaled by the same factor as the doll's own health.
int scaledLike(const Enemy& doll, int health) {
    return static_cast<int>(std::clamp<std::int64_t>(
        std::int64_t{health} * doll.breed.health / kHealths[doll.rank], 0, Enemy::kMostOnBar));
}

int healthInside(const Enemy& doll) {
    int health = 0;
    for (int rank = kLastRank; rank > doll.rank; --rank)
        health = 2 * (kHealths[rank] + health);
    return scaledLike(doll, health);
}

// Smaller dolls are more numerous, so each uses fewer attack patterns and pauses longer.
void act(Enemy& doll, Fight& fight) {
    constexpr std::array<std::size_t, 4> kKnown{3, 3, 2, 1};
    doll.reserve = healthInside(doll);
    runBoss(std::span(kPatterns).first(kKnown[doll.rank]),
            stepsInMs(1100 + 600 * doll.rank + 300 * (doll.tag % 3)), doll, fight);
}

void split(const Enemy& doll, Fight& fight) {
    if (doll.rank == kLastRank)
        return;
    for (const int side : {-1, 1}) {
        const Vec spot = doll.centre + across(doll.aim) * doll.breed.radiusUnits * side;
        Enemy half = makeMinion(doll, kKind, freeSpotToward(spot, doll.centre, fight), fight);
        half.rank = doll.rank + 1;
        half.breed.radiusUnits = kRadii[half.rank];
        half.health = half.breed.health = std::max(1, scaledLike(doll, kHealths[half.rank]));
        half.breed.points = doll.breed.points / 2;
        half.reserve = healthInside(half);
        half.count = side < 0 ? 0 : 1;
        half.arrivalSteps = kArrivalSteps;
        half.spot = roamTarget(fight);
        fight.add(half);
    }
}

} // namespace

constexpr Kind kKind{.id = "recursion",
                     .letter = 'r',
                     .breed = {kRadii[0], 150, kHealths[0], 30, 160},
                     .act = act,
                     .role = Kind::Role::Boss,
                     .defeated = split};

} // namespace petka::adventures::recursion
