#pragma once

#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures {

/// One attack of a boss.
struct Pattern {
    int steps;
    /// Called in each of its steps, with their number from 0.
    void (*play)(Enemy& boss, Fight& fight, int step);
};

/// Lets a boss roam for `pauseSteps`, announce its next pattern, and play it. `Enemy::count` is that
/// pattern's place, which the view shows during the warning; `spot` is where the boss roams to.
void perform(std::span<const Pattern> patterns, int pauseSteps, Enemy& boss, Fight& fight);

/// Anywhere in the arena, but not near its walls.
Vec placeToRoam(Fight& fight);

/// Whether the boss has at most this share of its health left.
inline bool isDownTo(int percent, const Enemy& boss) {
    return boss.health * std::int64_t{100} <= boss.breed.health * std::int64_t{percent};
}

/// A line through `point` from one side of the arena to the other, as a beam.
Hazard beamThrough(Vec point, Vec direction, int warningSteps, int damage, const Fight& fight);

} // namespace petka::adventures
