// What happens where a ball and a creature touch.
#include "games/eat/model/world/world.h"

namespace petka::eat {

// A creature that wakes from a daze is harmless at first, like one that has just outgrown the ball.
void World::meet(std::size_t index, Events& events) {
    Creature& creature = habitat_.creature(index);
    if (creature.species == Species::Young)
        return;
    const bool threat = isThreat(creature);
    if (!threat && creature.menaceTicks == kGraceTicks &&
        view_.area().grown(creature.size).contains(creature.centre))
        events.push_back(eventOf(Event::Kind::Outgrew, creature));
    creature.menaceTicks = threat && !creature.dazed() ? std::min(kGraceTicks, creature.menaceTicks + 1) : 0;
    // The seats take turns at being first, so that neither wins every tie for a bite.
    const bool swapped = plan().isArena() && steps_ / kStepsPerTick % 2 == 0;
    for (const Seat seat : seats())
        if (creature.alive)
            touch(swapped ? otherSeat(seat) : seat, index, events);
    if (const Creature* young = habitat_.young();
        young != nullptr && creature.alive && creature.traits().feared)
        stalk(creature, *young, events);
}

void World::touch(Seat seat, std::size_t index, Events& events) {
    Creature& creature = habitat_.creature(index);
    Swimmer& ball = balls_[seat];
    const bool threat = threatens(creature, seat);
    const Fixed help = aids(seat).steadyHand ? kSteadyReachUnits : 0;
    if (const std::optional<Ball> weak = isGiant(creature.species) ? weakPointOf(creature) : std::nullopt;
        weak && within(weak->centre, ball.centre, weak->radius + ball.size + help)) {
        const bool deep = ball.body.has(Mutation::Fang) && creature.wounds % kWoundsPerPhase == 0;
        habitat_.wound(index, deep ? 2 : 1, weak->centre, events);
        events.back().seat = seat;
        return;
    }
    if (!creature.touches(ball.centre,
                          ball.size +
                              (!threat && creature.traits().eaters == Eaters::Anyone ? help : Fixed())))
        return;
    if (!threat)
        bite(seat, index, events);
    else if (creature.menaceTicks == kGraceTicks)
        loseLife(seat, Event::Kind::Eaten, creature, events);
    else if (creature.species == Species::Puffer)
        bounceOff(ball, creature, events);
}

// A strike can bite at once, since its lane was shown first. Any other bite needs a visible chase.
void World::stalk(Creature& stalker, const Creature& young, Events& events) {
    const bool chases = stalker.prey >= 0 && habitat_.creatures()[stalker.prey].species == Species::Young;
    stalker.stalkTicks = chases ? std::min(kGraceTicks, stalker.stalkTicks + 1) : 0;
    if ((stalker.stalkTicks == kGraceTicks || stalker.mood == Mood::Striking) && stalker.size > young.size &&
        stalker.touches(young.centre, young.size))
        loseLife(Seat::First, Event::Kind::YoungBitten, stalker, events);
}

void World::bounceOff(Swimmer& ball, Creature& creature, Events& events) {
    if (creature.chewTicks == 0)
        events.push_back(eventOf(Event::Kind::Clinked, creature));
    creature.chewTicks = kChewTicks;
    ball.velocity = withLength(ball.centre - creature.centre,
                               ball.topSpeed() * (creature.species == Species::Puffer ? 300 : 66) / 100);
}

void World::bite(Seat seat, std::size_t index, Events& events) {
    Swimmer& ball = balls_[seat];
    Creature& meal = habitat_.creature(index);
    if (meal.species == Species::Snail && !ball.dashing() && !ball.body.has(Mutation::Fang)) {
        bounceOff(ball, meal, events);
    } else if (meal.species == Species::Stinger && !ball.body.has(Mutation::Venom)) {
        meal.alive = false;
        ball.shrink(kPoisonLossPercent);
        ball.dizzySteps = kDizzySteps;
        ball.endFrenzy();
        events.push_back(eventOf(Event::Kind::Poisoned, meal));
        events.back().seat = seat;
    } else if (habitat_.split(index, ball.centre)) {
        events.push_back(eventOf(Event::Kind::Split, meal));
    } else if (meal.species != Species::Splitter || meal.chewTicks == 0) { // new halves get a head start
        swallow(seat, meal, events);
    }
}

// An arena has no frenzy, which would only widen a lead.
void World::swallow(Seat seat, Creature& meal, Events& events) {
    Swimmer& ball = balls_[seat];
    const int multiplier = ball.frenzy.multiplier();
    const bool rich =
        meal.species == Species::Stinger || (plan().isArena() && meal.species == Species::Golden);
    const Fixed worth = meal.size * (rich ? kTreatTimes : 1);
    const int stored = ball.body.has(Mutation::Pouch) ? multiplier - 1 : 0;
    meal.alive = false;
    events.push_back(
        {Event::Kind::Ate, {meal.centre, meal.radius()}, meal.species, worth.whole() * multiplier, seat});
    grow(ball, sizeAfterMeal(ball.size, worth, plan().digestedPercent + stored), events);
    if (plan().isArena())
        return;
    ball.frenzy.hit();
    ball.frenzySteps = ball.frenzyLength();
    tally_.frenzy = std::max(tally_.frenzy, ball.frenzy.multiplier());
    if (ball.frenzy.multiplier() > multiplier)
        events.push_back({Event::Kind::Frenzy, {ball.centre, ball.size}, meal.species});
}

// A creature that eats can fatten, so a population is outgrown only beyond its sizes at birth.
void World::grow(Swimmer& ball, Fixed size, Events& events) const {
    ball.size = std::max(ball.size, std::min(plan().largestSize, size));
    for (const Population& kind : plan().populations) {
        const Fixed needed = Fixed(kind.mostSize) * kFattestPercent / 100 * ball.size / ball.gape();
        if (!isUnique(kind.species) && kind.species != Species::Stinger && kind.mostSize > plan().firstSize &&
            needed > ball.largest && needed <= ball.size && steps_ >= stepsInSeconds(kind.fromSecond))
            events.push_back({Event::Kind::OutgrewKind, {ball.centre, kind.mostSize}, kind.species});
    }
    ball.largest = std::max(ball.largest, ball.size);
}

void World::loseLife(Seat seat, Event::Kind how, Creature& biter, Events& events) {
    Swimmer& ball = balls_[seat];
    if (ball.safeSteps > 0 || fendOff(biter, events))
        return;
    ball.lives -= plan().isArena() ? 0 : 1;
    ++tally_.hits;
    ball.safeSteps = kSafeSteps;
    ball.endFrenzy();
    biter.chewTicks = kChewTicks;
    if (biter.mood != Mood::Striking) {
        biter.setMood(Mood::Resting, kSafeSteps / kStepsPerTick + kTicksPerSecond);
        biter.aim = {};
    }
    events.push_back(eventOf(how, biter));
    events.back().seat = seat;
    if (how == Event::Kind::Eaten)
        ball.shrink(kBittenLossPercent);
}

} // namespace petka::eat
