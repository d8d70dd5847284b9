#include "games/eat/model/world/mind.h"

namespace petka::eat {

Fixed Mind::cruiseSpeed() const {
    return topSpeedOf(self_.size) * self_.traits().cruisePercent / 100;
}

Vec Mind::hurryToward(Vec point, const Sighting& other) const {
    return withLength(point - self_.centre, topSpeedOf(other.radius) * self_.traits().hurryPercent / 100);
}

bool Mind::keepUp(Mood mood, bool wanted, int ms, int restMs) {
    if (self_.mood == mood && self_.moodTicks == 0)
        self_.setMood(Mood::Resting, ticksInMs(restMs));
    if (resting() || !wanted)
        return false;
    if (self_.mood != mood)
        self_.setMood(mood, ticksInMs(ms));
    return true;
}

void Mind::wander() {
    if (!resting())
        self_.setMood(Mood::Calm, 0);
    Vec heading = self_.desired;
    if (heading == Vec{} || self_.bumped)
        heading = random_.direction();
    else if (keepsHome_ && !within(self_.centre, self_.home, kHomeRangeUnits))
        heading = self_.home - self_.centre;
    else if (random_.chance(10))
        heading = turned(heading, random_.between(-60, 60));
    self_.desired = withLength(heading, cruiseSpeed());
}

bool Mind::graze() {
    if (resting() || !senses_.prey || self_.bumped)
        return false;
    self_.setMood(Mood::Calm, 0);
    self_.prey = senses_.prey->index;
    self_.desired = withLength(senses_.prey->centre - self_.centre, cruiseSpeed() * 3 / 2);
    return true;
}

bool Mind::flee(const std::optional<Sighting>& danger, int ms, int restMs) {
    if (!keepUp(Mood::Fleeing, danger.has_value(), ms, restMs) || !danger)
        return false;
    self_.desired = -hurryToward(danger->centre, *danger);
    if (self_.bumped)
        self_.desired = turned(self_.desired, index_ % 2 == 0 ? 70 : -70);
    return true;
}

bool Mind::chase(const std::optional<Sighting>& prey, int ms, int restMs, int leadMs) {
    if (!keepUp(Mood::Chasing, prey.has_value(), ms, restMs) || !prey)
        return false;
    self_.prey = prey->index;
    self_.desired = hurryToward(prey->centre + travel(prey->velocity, stepsInMs(leadMs)), *prey);
    return true;
}

bool Mind::takeAim(const std::optional<Sighting>& prey, int reachMs) {
    if (resting() || !prey)
        return false;
    self_.setMood(Mood::Warning, kWarningTicks);
    self_.aim = withLength(prey->centre + travel(prey->velocity, stepsInMs(350)) - self_.centre,
                           self_.size + travel(topSpeedOf(prey->radius), stepsInMs(reachMs)));
    self_.desired = withLength(self_.aim, 1); // The creature stops, facing its aim.
    return true;
}

bool Mind::followThrough(int strikeTicks, int restMs, bool charges) {
    if (!self_.attacking())
        return false;
    if (self_.moodTicks > 0)
        return true;
    if (self_.mood == Mood::Warning) {
        self_.setMood(Mood::Striking, strikeTicks);
        if (charges)
            self_.velocity = self_.desired = self_.aim * kTicksPerSecond / strikeTicks;
        return true;
    }
    // The strike is over, so the creature stops at the end of its lane.
    self_.setMood(Mood::Resting, ticksInMs(restMs));
    self_.velocity = self_.desired = withLength(self_.desired, 1);
    self_.aim = {};
    return true;
}

} // namespace petka::eat
