// The mutations that act on creatures. Those that change only the ball are in swimmer.cpp and contact.cpp.
#include "games/eat/model/world/world.h"

namespace petka::eat {
namespace {

constexpr int kShellRegrowthSteps = stepsInSeconds(60);
constexpr int kSparkRestSteps = stepsInSeconds(15);
constexpr int kGhostSteps = stepsInMs(1500);
constexpr int kGhostRestSteps = stepsInSeconds(15);
constexpr int kLickSteps = stepsInMs(1200);
constexpr int kStunTicks = ticksInMs(2000);
constexpr int kRamLossPercent = 25;
constexpr int kWhirlFromMultiplier = 3;
/// The area that a leaf adds to the ball in each tick.
constexpr Fixed kLeafArea = Fixed::ratio(1, 8);

// These are distances from the rim of a ball of size kUsualFirstSize.
constexpr Fixed kSparkTriggerUnits = 28;
constexpr Fixed kSparkUnits = 95;
constexpr Fixed kTongueUnits = 60;
constexpr Fixed kLureUnits = 75;
constexpr Fixed kWhirlUnits = 55;
constexpr Fixed kBallsInkUnits = 75;

bool isNear(const Creature& creature, const Swimmer& ball, Fixed reach) {
    return within(creature.centre, ball.centre, ball.size + creature.radius() + reach * scaleOf(ball.size));
}

bool canBeStunned(const Creature& creature) {
    return creature.solid() && !isGiant(creature.species) && creature.species != Species::Crumb &&
           creature.species != Species::Comet;
}

} // namespace

bool World::isEasyFood(const Creature& creature) const {
    return creature.solid() && !isThreat(creature) &&
           (creature.traits().eaters == Eaters::Anyone || creature.species == Species::Golden) &&
           creature.species != Species::Splitter;
}

std::vector<Ball> World::brood() const {
    const Swimmer& parent = ball();
    const int count = (parent.body.has(Mutation::Young) ? 2 : 0) + (parent.body.has(kNursery) ? 2 : 0);
    std::vector<Ball> young;
    young.reserve(count);
    for (int index = 0; index < count; ++index)
        young.push_back({parent.centre + turned({parent.size * 5 / 2, 0}, steps_ % 360 + 360 * index / count),
                         parent.size * 2 / 5});
    return young;
}

void World::useMutations(Events& events) {
    Swimmer& self = balls_[Seat::First];
    if (self.body.has(Mutation::Leaf) && self.canDash())
        grow(self, squareRoot(self.size * self.size + kLeafArea), events);
    if (self.body.has(Mutation::Tongue) && steps_ % kLickSteps == 0)
        lick(events);
    attractFood();
    const std::vector<Ball> young = brood();
    bool sparks = false;
    for (std::size_t index = 0; index < habitat_.creatures().size(); ++index) {
        Creature& creature = habitat_.creature(index);
        const auto catches = [&creature](const Ball& one) {
            return creature.size < 2 * one.radius &&
                   within(one.centre, creature.centre, one.radius + creature.size);
        };
        if (isEasyFood(creature) && std::ranges::any_of(young, catches))
            swallow(Seat::First, creature, events);
        if (!canBeStunned(creature) || !isThreat(creature))
            continue;
        if (self.body.has(kPoisonInk) && habitat_.inBallsInk(creature.centre))
            creature.size = creature.size * 99 / 100;
        sparks = sparks || (!creature.dazed() && isNear(creature, self, kSparkTriggerUnits));
    }
    if (sparks && self.body.has(Mutation::Spark) && self.sparkSteps == 0) {
        self.sparkSteps = kSparkRestSteps;
        dazeAround(kSparkUnits, events);
    }
}

void World::attractFood() {
    const Swimmer& self = ball();
    const bool whirls = self.body.has(Mutation::Whirl) && self.frenzy.multiplier() >= kWhirlFromMultiplier;
    const Fixed lureReach = kLureUnits * (self.body.has(kAmbush) && self.camouflaged() ? 3 : 1);
    for (std::size_t index = 0;
         (whirls || self.body.has(Mutation::Lure)) && index < habitat_.creatures().size(); ++index) {
        Creature& food = habitat_.creature(index);
        if (!isEasyFood(food))
            continue;
        if (whirls && isNear(food, self, kWhirlUnits))
            food.velocity = withLength(self.centre - food.centre, self.topSpeed());
        else if (self.body.has(Mutation::Lure) && 3 * food.size < 2 * self.size &&
                 isNear(food, self, lureReach))
            food.velocity = withLength(self.centre - food.centre, self.topSpeed() / 3);
    }
}

// The tongue takes the largest catch that it can hold.
void World::lick(Events& events) {
    const Swimmer& self = ball();
    const bool strong = self.body.has(kLongTongue);
    Creature* best = nullptr;
    for (std::size_t index = 0; index < habitat_.creatures().size(); ++index) {
        Creature& food = habitat_.creature(index);
        if (isEasyFood(food) && (strong || 3 * food.size < 2 * self.size) &&
            isNear(food, self, strong ? kTongueUnits * 3 / 2 : kTongueUnits) &&
            (best == nullptr || food.size > best->size))
            best = &food;
    }
    if (best == nullptr)
        return;
    events.push_back(eventOf(Event::Kind::Licked, *best));
    swallow(Seat::First, *best, events);
}

void World::dazeAround(Fixed reach, Events& events) {
    const Swimmer& self = ball();
    events.push_back({Event::Kind::Sparked, {self.centre, self.size + reach * scaleOf(self.size)}});
    for (std::size_t index = 0; index < habitat_.creatures().size(); ++index)
        if (Creature& creature = habitat_.creature(index);
            canBeStunned(creature) && isNear(creature, self, reach))
            creature.daze(kStunTicks);
}

void World::dashWithMutations(Events& events) {
    Swimmer& self = balls_[Seat::First];
    if (self.body.has(Mutation::Ink))
        habitat_.addInk(
            {.centre = self.centre, .radius = kBallsInkUnits * scaleOf(self.size), .ofBall = true});
    if (self.body.has(Mutation::Ghost) && self.ghostSteps == 0) {
        self.safeSteps = std::max(self.safeSteps, kGhostSteps);
        self.ghostSteps = kGhostRestSteps;
    }
    if (self.body.has(kThunderbolt))
        dazeAround(kSparkUnits / 2, events);
}

bool World::fendOff(Creature& biter, Events& events) {
    Swimmer& self = balls_[Seat::First];
    if (self.body.has(Mutation::Horn) && self.dashing() && canBeStunned(biter)) {
        biter.daze(kStunTicks);
        if (self.body.has(kRam))
            biter.size = biter.size * (100 - kRamLossPercent) / 100;
        events.push_back(eventOf(Event::Kind::Dazed, biter));
        return true;
    }
    if (!self.shelled())
        return false;
    self.shellSteps = kShellRegrowthSteps;
    self.safeSteps = kSafeSteps / 2;
    events.push_back(eventOf(Event::Kind::Shielded, biter));
    return true;
}

} // namespace petka::eat
