#pragma once

#include "games/eat/model/ball.h"
#include "games/eat/model/world/creature.h"

/// The shapes of the giants. No ball outgrows a giant: each is beaten by wounds, which it takes in its own
/// way.
namespace petka::eat {

inline constexpr int kGiantPhases = 3;
inline constexpr int kWoundsPerPhase = 3;
inline constexpr int kGiantWounds = kGiantPhases * kWoundsPerPhase;
/// The time in which the amoeba stretches its arms out.
inline constexpr int kReachTicks = ticksInMs(450);

/// Returns the phase of the fight, counted from 0.
inline int phaseOf(const Creature& giant) {
    return std::min(kGiantPhases - 1, giant.wounds / kWoundsPerPhase);
}

/// Whether the giant is a whale whose present attack is a breath, and not a ram.
bool breathes(const Creature& giant);
/// Returns the part of the body that hurts. Of the pike, that is only the head.
Lane hullOf(const Creature& giant);
/// Returns the strips that the present attack covers at its full length.
std::vector<Lane> reachOf(const Creature& giant);
/// Returns the amoeba's arms or the black hole's jets, as far as they are out.
std::vector<Lane> limbsOf(const Creature& giant);
/// Returns the spot that the ball can bite at this moment, if there is one.
std::optional<Ball> weakPointOf(const Creature& giant);
/// Returns the giant's pull on a swimmer at `centre`, in units per second.
Vec pullOf(const Creature& giant, Vec centre, Fixed radius);
/// Returns the radius within which a black hole pulls.
Fixed pullReachOf(const Creature& hole);
/// Turns the pike the way that it swims, and moves the black hole's star along its orbit. Call once a tick.
void turn(Creature& giant);

} // namespace petka::eat
