#pragma once

#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures {

inline constexpr int kBossShotDamage = 20;
inline constexpr int kBossHazardDamage = 30;

struct Pattern {
    int steps;
    /// Called in every step of the attack; `step` counts from 0.
    void (*play)(Enemy& boss, Fight& fight, int step);
};

/// Runs one step of a boss's cycle: roam to `boss.spot` for `pauseSteps`, warn, and then attack with
/// `patterns[boss.count]`. After each attack, advances `boss.count` and picks a new `boss.spot`.
void runBoss(std::span<const Pattern> patterns, int pauseSteps, Enemy& boss, Fight& fight);

/// Returns a random point in `fight.arena`, away from its edges.
Vec roamTarget(Fight& fight);

inline bool isDownTo(int percent, const Enemy& boss) {
    return boss.health * std::int64_t{100} <= boss.breed.health * std::int64_t{percent};
}

Bullet bossShot(Bullet::Type type, Vec from, Vec direction, Fixed unitsPerSecond);
/// Returns a beam through `point` along `direction`, extended both ways up to a wall or a length limit.
Hazard beamThrough(Vec point, Vec direction, int warningSteps, const Fight& fight);

} // namespace petka::adventures
