// What each species does. The first move that applies decides, and one that has nothing to do wanders.
#include "games/eat/model/campaign/mind.h"

namespace petka::eat {

void Mind::think() {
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
        // Its jet, once begun, runs its course.
        decided = (self_.mood == Mood::Fleeing && self_.moodTicks > 0) || flee(danger, 550, 2400) || graze();
        break;
    case Species::Lurker: decided = followThrough(ticksInMs(280), 2000) || takeAim(prey, 950); break;
    case Species::Comet: self_.wish = withLength(self_.wish, kCometUnitsPerSecond); break;
    default: thinkAsGiant(); break;
    }
    if (!decided)
        wander();
    self_.bumped = false;
}

// It keeps with its mates, and each scatters at an angle of its own.
void Mind::swimInShoal() {
    if (flee(senses_.danger, 900, 600)) {
        self_.wish = turned(self_.wish, 28 * (place_ % 5 - 2));
        return;
    }
    const bool bumped = self_.bumped;
    wander();
    if (!senses_.nearestMate || bumped)
        return;
    Vec heading =
        withLength(self_.wish, 3) + withLength(senses_.wishOfMates, 4) + withLength(senses_.wayToMates, 2);
    if (senses_.nearestMate->gap < self_.size)
        heading += withLength(self_.centre - senses_.nearestMate->centre, 4);
    self_.wish = withLength(heading, cruiseSpeed());
    if (senses_.prey)
        self_.prey = senses_.prey->place;
}

// It swells when a larger one comes near, and then needs a while to get its breath back.
void Mind::puff() {
    if (followThrough(ticksInMs(2000), 2600, false))
        return;
    if (senses_.danger && !resting()) {
        self_.setMood(Mood::Warning, ticksInMs(100));
        self_.wish = withLength(senses_.danger->centre - self_.centre, 1);
    } else if (!graze()) {
        wander();
    }
}

// It always knows where the young one is, or else the ball. Some follow, and some head the quarry off.
void Mind::swarm() {
    const std::optional<Sighting>& quarry = senses_.young ? senses_.young : senses_.ball;
    const bool larger = quarry && quarry->radius < self_.size;
    if (!chase(larger ? quarry : std::nullopt, 7000, 1800, 350 * (place_ % 4)))
        wander();
    else if (senses_.nearestMate && senses_.nearestMate->gap < 2 * self_.size)
        self_.wish = withLength(
            self_.wish + withLength(self_.centre - senses_.nearestMate->centre, length(self_.wish)),
            length(self_.wish));
}

// It swims a little way behind the ball while it can see it, and otherwise waits.
void Mind::follow() {
    const std::optional<Sighting>& ball = senses_.ball;
    const bool lost = !ball || ball->gap > 260 * scaleOf(ball->radius);
    self_.setMood(lost ? Mood::Resting : Mood::Calm, 0);
    if (!ball || lost) {
        self_.wish = withLength(self_.wish, 1);
        return;
    }
    const Vec hurry = hurryToward(ball->centre, *ball);
    self_.wish = withLength(hurry, std::min(length(hurry), 4 * (ball->gap - 22)));
}

} // namespace petka::eat
