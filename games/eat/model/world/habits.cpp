// The behaviour of each species. The first move that applies decides, and a creature with none wanders.
#include "games/eat/model/world/mind.h"

namespace petka::eat {

void Mind::think() {
    if (self_.dazed() && self_.moodTicks > 0)
        return;
    if (self_.dazed()) {
        self_.setMood(Mood::Resting, ticksInMs(500));
        self_.aim = {};
    }
    const std::optional<Sighting>& danger = senses_.danger;
    const std::optional<Sighting>& prey = senses_.prey;
    self_.prey = Creature::kNoPrey;
    bool decided = true;
    switch (self_.species) {
    case Species::Crumb:
    case Species::Snail:
    case Species::Stinger: decided = false; break;
    case Species::Grazer:
    case Species::Splitter: decided = flee(danger, 1500, 1000) || graze(); break;
    case Species::Shoaler: swimInShoal(); break;
    case Species::Hunter: decided = flee(danger, 1000, 1800) || chase(prey, 3200, 2200); break;
    case Species::Golden: decided = flee(danger, 2000, 1500); break;
    case Species::Young: follow(); break;
    case Species::Rival: decided = flee(danger, 2200, 1200) || chase(prey, 3500, 700, 200); break;
    case Species::Charger:
        decided = followThrough(ticksInMs(600), 1800) || flee(danger, 1000, 1500) || takeAim(prey, 1900);
        break;
    case Species::Puffer: puff(); break;
    case Species::Nipper: swarm(); break;
    case Species::Squid:
        // A squid that has begun to flee never stops early.
        decided = (self_.mood == Mood::Fleeing && self_.moodTicks > 0) || flee(danger, 550, 2400) || graze();
        break;
    case Species::Lurker: decided = followThrough(ticksInMs(280), 2000) || takeAim(prey, 950); break;
    case Species::Comet: self_.desired = withLength(self_.desired, kCometUnitsPerSecond); break;
    default: thinkAsGiant(); break;
    }
    if (!decided)
        wander();
    self_.bumped = false;
}

// A shoaler stays with its shoal, and flees at an angle of its own so that the shoal scatters.
void Mind::swimInShoal() {
    if (flee(senses_.danger, 900, 600)) {
        self_.desired = turned(self_.desired, 28 * (index_ % 5 - 2));
        return;
    }
    const bool bumped = self_.bumped;
    wander();
    if (!senses_.nearestMate || bumped)
        return;
    Vec heading = withLength(self_.desired, 3) + withLength(senses_.headingOfMates, 4) +
                  withLength(senses_.wayToMates, 2);
    if (senses_.nearestMate->gap < self_.size)
        heading += withLength(self_.centre - senses_.nearestMate->centre, 4);
    self_.desired = withLength(heading, cruiseSpeed());
    if (senses_.prey)
        self_.prey = senses_.prey->index;
}

// A puffer swells when a larger swimmer comes near, and then has to rest.
void Mind::puff() {
    if (followThrough(ticksInMs(2000), 2600, false))
        return;
    if (senses_.danger && !resting()) {
        self_.setMood(Mood::Warning, ticksInMs(100));
        self_.desired = withLength(senses_.danger->centre - self_.centre, 1);
    } else if (!graze()) {
        wander();
    }
}

// A nipper chases the young one, or else the ball, at any distance. Some nippers aim ahead to cut it off.
void Mind::swarm() {
    const std::optional<Sighting>& quarry = senses_.young ? senses_.young : senses_.ball;
    const bool larger = quarry && quarry->radius < self_.size;
    if (!chase(larger ? quarry : std::nullopt, 7000, 1800, 350 * (index_ % 4)))
        wander();
    else if (senses_.nearestMate && senses_.nearestMate->gap < 2 * self_.size)
        self_.desired = withLength(
            self_.desired + withLength(self_.centre - senses_.nearestMate->centre, length(self_.desired)),
            length(self_.desired));
}

// The young one follows a little behind the ball, and waits if the ball is too far away.
void Mind::follow() {
    const std::optional<Sighting>& ball = senses_.ball;
    const bool lost = !ball || ball->gap > 260 * scaleOf(ball->radius);
    self_.setMood(lost ? Mood::Resting : Mood::Calm, 0);
    if (!ball || lost) {
        self_.desired = withLength(self_.desired, 1);
        return;
    }
    const Vec hurry = hurryToward(ball->centre, *ball);
    self_.desired = withLength(hurry, std::min(length(hurry), 4 * (ball->gap - 22)));
}

} // namespace petka::eat
