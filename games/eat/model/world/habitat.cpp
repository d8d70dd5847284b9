#include "games/eat/model/world/habitat.h"

#include "common/core/status.h"

namespace petka::eat {
namespace {

constexpr int kSwellingPercentPerTick = 10;
/// The share of its size that the amoeba loses with the tip of an arm.
constexpr int kAmoebaLossPercent = 3;
constexpr std::size_t kMostInks = 40;
/// A creature that chooses prey scales its distance to the ball or the young one by this, to prefer them.
constexpr int kTemptationPercent = 50;

bool isOutOfSight(const Creature& creature, const View& view) {
    return !view.area().grown(creature.radius()).contains(creature.centre);
}

bool comesFromAfar(Species species) {
    return isUnique(species) || species == Species::Nipper || species == Species::Comet;
}

// At a rock a comet rebounds, and a charge ends, since sliding on would leave the announced lane.
void moveAmongRocks(Creature& creature, const Terrain& terrain) {
    const Vec start = creature.centre;
    const Vec velocity = creature.velocity;
    if (!terrain.move(creature.centre, creature.velocity, creature.size, kStepsPerTick))
        return;
    creature.bumped = true;
    if (creature.species == Species::Comet) {
        creature.desired = creature.velocity =
            withLength(creature.velocity * 2 - velocity, kCometUnitsPerSecond);
    } else if (creature.mood == Mood::Striking && creature.aim != Vec{}) {
        creature.centre = start;
        creature.velocity = {};
        creature.moodTicks = 1;
    }
}

void keepNearer(std::optional<Sighting>& kept, const Sighting& seen) {
    if (!kept || seen.gap < kept->gap)
        kept = seen;
}

bool isWorthEating(const Creature& eater, Fixed meal) {
    return meal < eater.size && 100 * meal >= kWorthwhilePercent * eater.size;
}

void notice(const Creature& self, const Creature& other, const Sighting& seen, bool hidden, Senses& senses) {
    if (other.species == self.species) {
        keepNearer(senses.nearestMate, seen);
        senses.wayToMates += other.centre - self.centre;
        senses.headingOfMates += other.desired;
    } else if (other.traits().feared && seen.radius > self.size) {
        keepNearer(senses.danger, seen);
    } else if (other.traits().eaters == Eaters::Anyone && isWorthEating(self, seen.radius) && !hidden) {
        keepNearer(senses.prey, seen);
    }
}

} // namespace

void Ink::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["radius"].number(radius, 1, 500);
    saved["ticksLeft"].number(ticksLeft, 1, 60 * kTicksPerSecond);
    saved["ofBall"].flag(ofBall);
}

Vec Habitat::driftAt(Vec centre, Fixed radius) const {
    Vec drift = plan_->terrain.flowAt(centre);
    for (const int giant : giants_)
        drift += pullOf(creatures_[giant], centre, radius);
    return drift;
}

bool Habitat::slowsAt(Vec centre) const {
    return plan_->terrain.at(centre) == Tile::Mud || std::ranges::any_of(inks_, [centre](const Ink& ink) {
               return !ink.ofBall && within(centre, ink.centre, ink.radius);
           });
}

bool Habitat::inBallsInk(Vec centre) const {
    return std::ranges::any_of(
        inks_, [centre](const Ink& ink) { return ink.ofBall && within(centre, ink.centre, ink.radius); });
}

const Creature* Habitat::giant() const {
    const auto living = std::ranges::find_if(giants_, [this](int index) { return creatures_[index].alive; });
    return living == giants_.end() ? nullptr : &creatures_[*living];
}

void Habitat::addInk(const Ink& ink) {
    if (inks_.size() < kMostInks)
        inks_.push_back(ink);
}

void Habitat::tick(const Visitor& visitor, Events& events) {
    ++ticks_;
    std::erase_if(inks_, [](Ink& ink) { return --ink.ticksLeft == 0; });
    if (plan_->fixedBirths)
        bearOnSchedule(visitor);
    else
        replenish(visitor);
    neighbours_.arrange(creatures_, plan_->terrain.bounds());
    const Box lively = visitor.view.area().grown(kLivelyUnits * visitor.view.zoom);
    for (int index = 0; index < std::ssize(creatures_); ++index) {
        Creature& creature = creatures_[index];
        const bool distant = !lively.contains(creature.centre) && !comesFromAfar(creature.species);
        if (!creature.alive || (distant && (ticks_ + index) % kTicksPerDistantMove != 0))
            continue;
        if (creature.birthTicks > 0) {
            --creature.birthTicks;
            continue;
        }
        const bool moodEnds = creature.moodTicks == 1;
        creature.moodTicks = std::max(0, creature.moodTicks - 1);
        if (moodEnds || (ticks_ + index) % kTicksPerThought == 0)
            think(index, visitor, events);
        move(creature);
        feed(index, visitor, events);
    }
}

void Habitat::think(int index, const Visitor& visitor, Events& events) {
    Creature& self = creatures_[index];
    const Mood before = self.mood;
    const int strikesBefore = self.strikes;
    const Senses senses =
        self.species == Species::Crumb ? Senses() : sense(index, visitor.nearestTo(self.centre));
    Mind(self, index, senses, !plan_->populations[self.population].homes.empty() && !isUnique(self.species),
         random_)
        .think();
    if (self.mood == before && self.strikes == strikesBefore)
        return;
    const bool inks = self.species == Species::Squid && self.mood == Mood::Fleeing;
    if (inks)
        addInk({self.centre, 65 * scaleOf(self.size)});
    if (isOutOfSight(self, visitor.view) && !isGiant(self.species))
        return;
    if (inks)
        events.push_back(eventOf(Event::Kind::Inked, self));
    else if (self.dazed())
        events.push_back(eventOf(Event::Kind::Dazed, self));
    else if (self.attacking())
        events.push_back(
            eventOf(self.mood == Mood::Warning ? Event::Kind::Warned : Event::Kind::Struck, self));
}

Senses Habitat::sense(int index, const Swimmer& ball) const {
    constexpr Fixed kUsualNeighbourSize = 40;
    const Creature& self = creatures_[index];
    if (isGiant(self.species))
        return senseAsGiant(self, ball);
    const Terrain& terrain = plan_->terrain;
    const Fixed sight = self.traits().sightUnits * scaleOf(self.size);
    const auto sighting = [&](int whose, Vec centre, Vec velocity, Fixed radius) {
        return Sighting{whose, centre, velocity, radius, distance(centre, self.centre) - radius - self.size};
    };
    Senses senses;
    if (sight > 0)
        neighbours_.visitAround(self.centre, self.size + sight + kUsualNeighbourSize, [&](int whose) {
            const Creature& other = creatures_[whose];
            if (whose != index && other.solid() &&
                within(other.centre, self.centre, self.size + sight + other.size))
                notice(self, other, sighting(whose, other.centre, other.velocity, other.radius()),
                       terrain.hides(other.centre, other.size), senses);
        });
    const bool ballShows = ball.safeSteps == 0 && !terrain.hides(ball.centre, ball.size) &&
                           !ball.camouflaged() && !inBallsInk(self.centre);
    if (ballShows || self.species == Species::Young)
        senses.ball = sighting(Creature::kPlayer, ball.centre, ball.velocity, ball.size);
    if (const Creature* ward = young();
        ward != nullptr && ball.safeSteps == 0 && !terrain.hides(ward->centre, ward->size))
        senses.young = sighting(young_, ward->centre, ward->velocity, ward->size);
    // A hunter does not flee from the ball while the young one is nearer than the ball.
    const bool brave =
        self.traits().feared && senses.ball && senses.young && senses.young->gap < senses.ball->gap;
    if (senses.ball && senses.ball->gap < sight && ball.gape() >= self.size && !brave)
        keepNearer(senses.danger, *senses.ball);
    for (std::optional<Sighting> lure : {senses.ball, senses.young}) {
        if (!lure || lure->gap >= sight || !isWorthEating(self, lure->radius) ||
            (lure->index == Creature::kPlayer && ball.gape() >= self.size))
            continue;
        lure->gap = lure->gap * kTemptationPercent / 100;
        keepNearer(senses.prey, *lure);
    }
    return senses;
}

Senses Habitat::senseAsGiant(const Creature& self, const Swimmer& ball) const {
    Senses senses;
    if (ball.safeSteps == 0)
        senses.ball = {Creature::kPlayer, ball.centre, ball.velocity, ball.size,
                       distance(ball.centre, self.centre) - ball.size - self.size};
    senses.world = plan_->terrain.bounds();
    senses.clearWay =
        self.species == Species::Pike && plan_->terrain.fitsAlong(self.centre, ball.centre, kLeastSize);
    senses.stingersLive =
        self.species == Species::Whale && std::ranges::any_of(creatures_, [](const Creature& other) {
            return other.alive && other.species == Species::Stinger;
        });
    return senses;
}

// Currents, mud and ink do not affect lurkers, comets, giants, or any creature that is attacking.
void Habitat::move(Creature& creature) const {
    const bool steady = creature.attacking() || creature.species == Species::Lurker ||
                        creature.species == Species::Comet || isGiant(creature.species);
    Vec wanted = creature.desired;
    if (!steady) {
        const bool slowed =
            (creature.species != Species::Squid && slowsAt(creature.centre)) || inBallsInk(creature.centre);
        wanted =
            (slowed ? wanted * kSluggishPercent / 100 : wanted) + driftAt(creature.centre, creature.size);
    }
    creature.velocity += (wanted - creature.velocity) * creature.traits().agility / kTicksPerSecond;
    if (isGiant(creature.species))
        turn(creature);
    // Of the giants, only the pike is stopped by rocks.
    if (isGiant(creature.species) && creature.species != Species::Pike)
        creature.centre =
            plan_->terrain.bounds().clamp(creature.centre + travel(creature.velocity, kStepsPerTick));
    else
        moveAmongRocks(creature, plan_->terrain);
    if (creature.species == Species::Puffer)
        creature.swellingPercent = std::clamp(
            creature.swellingPercent + (creature.mood == Mood::Striking ? 1 : -1) * kSwellingPercentPerTick,
            100, kSwollenPercent);
    creature.chewTicks -= creature.chewTicks > 0 ? 1 : 0;
}

// An ordinary creature eats only its chosen prey. A giant or a striking creature eats all that it touches.
void Habitat::feed(int index, const Visitor& visitor, Events& events) {
    Creature& eater = creatures_[index];
    const auto tryToEat = [&](int meal) {
        const Creature& other = creatures_[meal];
        const bool poison =
            other.species == Species::Stinger && eater.mood == Mood::Striking && breathes(eater);
        if (!other.solid() || (other.traits().eaters != Eaters::Anyone && !poison) ||
            other.size >= eater.size || !eater.touches(other.centre, other.size / 2))
            return;
        swallow(eater, meal, visitor, events);
        if (poison)
            wound(index, 1, other.centre, events);
    };
    if (eater.dazed())
        return;
    if (isGiant(eater.species) || eater.mood == Mood::Striking)
        neighbours_.visitAround(eater.centre, 2 * eater.size, tryToEat);
    else if (eater.prey >= 0)
        tryToEat(eater.prey);
}

void Habitat::swallow(Creature& eater, int meal, const Visitor& visitor, Events& events) {
    Creature& eaten = creatures_[meal];
    const Population& own = plan_->populations[eater.population];
    if (!isOutOfSight(eaten, visitor.view))
        events.push_back(eventOf(Event::Kind::Snapped, eaten));
    eaten.alive = false;
    eater.chewTicks = kChewTicks;
    if (isGiant(eater.species))
        return;
    const bool rival = eater.species == Species::Rival;
    eater.size = std::min(sizeAfterMeal(eater.size, eaten.size),
                          Fixed(own.mostSize) * (rival ? 100 : kFattestPercent) / 100);
    eater.prey = Creature::kNoPrey;
    if (eater.mood != Mood::Striking)
        eater.setMood(Mood::Resting, ticksInMs(rival ? 500 : 3000));
}

void Habitat::wound(std::size_t index, int wounds, Vec at, Events& events) {
    Creature& giant = creatures_[index];
    giant.wounds += wounds;
    giant.alive = giant.wounds < kGiantWounds;
    giant.strikes = giant.menaceTicks = 0;
    giant.aim = giant.velocity = {};
    giant.setMood(Mood::Resting, ticksInMs(1000));
    if (giant.species == Species::Amoeba)
        giant.size = std::max(Fixed(3), giant.size * (100 - kAmoebaLossPercent) / 100);
    events.push_back({giant.alive ? Event::Kind::Wounded : Event::Kind::Beaten,
                      {at, giant.size / 3},
                      giant.species,
                      kPointsPerWound * wounds});
}

bool Habitat::split(std::size_t index, Vec biter) {
    Creature& whole = creatures_[index];
    const auto end = creatures_.begin() + firstSlots_[whole.population + 1];
    const auto twin =
        std::ranges::find(creatures_.begin() + firstSlots_[whole.population], end, false, &Creature::alive);
    if (whole.species != Species::Splitter || whole.size < plan_->populations[whole.population].leastSize ||
        twin == end)
        return false;
    const Vec away = withLength(whole.centre - biter, topSpeedOf(whole.size) * 3 / 2);
    whole.size =
        std::min(whole.size * kSplitPercent / 100, Fixed(plan_->populations[whole.population].leastSize - 1));
    whole.chewTicks = kChewTicks;
    *twin = whole;
    whole.velocity = turned(away, 50);
    twin->velocity = turned(away, -50);
    return true;
}

void Habitat::fields(Fields saved) {
    random_.fields(saved["random"]);
    saved["ticks"].number(ticks_, 0, kMostSteps);
    saved["inks"].list(inks_, kMostInks);
    saved["creatures"].array(creatures_, [this](Creature& creature, Fields each) {
        creature.fields(each, static_cast<int>(creatures_.size()));
        each.require(!creature.alive || plan_->terrain.bounds().contains(creature.centre));
    });
}

} // namespace petka::eat
