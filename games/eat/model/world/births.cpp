#include "games/eat/model/world/habitat.h"

namespace petka::eat {
namespace {

constexpr int kTicksBetweenBirths = ticksInMs(250);
constexpr int kShoalSize = 9;
constexpr int kTriesAtTheStart = 200;
constexpr int kTriesInView = 12;

} // namespace

Habitat::Habitat(std::shared_ptr<const Plan> plan, Seed seed, const Visitor& visitor)
    : plan_(std::move(plan)), random_(seed), seed_(seed) {
    makeSlots();
    for (std::size_t group = 0; group < plan_->populations.size(); ++group) {
        const Population& population = plan_->populations[group];
        for (int index = firstSlots_[group];
             index < firstSlots_[group] + population.count && birthTickOf(index) == 0 && !population.onCall;
             ++index) {
            const Creature creature = newborn(index, random_);
            for (int attempt = 0; attempt < kTriesAtTheStart && !creatures_[index].alive; ++attempt) {
                const std::optional<Vec> near =
                    attempt < kTriesInView ? openingPlaceFor(index, visitor) : std::nullopt;
                tryBirth(index, creature, near ? *near : birthplaceFor(index, visitor, random_), visitor);
            }
            if (!creatures_[index].alive && population.lastResort)
                tryBirth(index, creature, *population.lastResort, visitor);
        }
    }
    if (young_ >= 0) {
        creatures_[young_] = newborn(young_, random_);
        creatures_[young_].centre = plan_->start;
    }
}

// Creates the slots of every population. Splitters get twice as many, for their twins.
void Habitat::makeSlots() {
    for (int group = 0; group < std::ssize(plan_->populations); ++group) {
        const Population& population = plan_->populations[group];
        firstSlots_.push_back(static_cast<int>(creatures_.size()));
        for (int made = 0; made < population.count * (population.species == Species::Splitter ? 2 : 1);
             ++made) {
            if (isGiant(population.species))
                giants_.push_back(static_cast<int>(creatures_.size()));
            if (population.species == Species::Young)
                young_ = static_cast<int>(creatures_.size());
            creatures_.push_back({population.species, group});
        }
    }
    firstSlots_.push_back(static_cast<int>(creatures_.size()));
}

int Habitat::livingOf(int population) const {
    return static_cast<int>(std::ranges::count(creatures_.begin() + firstSlots_[population],
                                               creatures_.begin() + firstSlots_[population + 1], true,
                                               &Creature::alive));
}

// Each round of births replaces a quarter of a population's missing creatures.
void Habitat::replenish(const Visitor& visitor) {
    if (ticks_ % kTicksBetweenBirths != 0)
        return;
    for (int group = 0; group < std::ssize(plan_->populations); ++group) {
        const Population& population = plan_->populations[group];
        if (isUnique(population.species) || population.onCall ||
            ticks_ < population.fromSecond * kTicksPerSecond)
            continue;
        int births = (population.count - livingOf(group) + 3) / 4;
        for (int index = firstSlots_[group]; index < firstSlots_[group + 1] && births > 0; ++index) {
            if (creatures_[index].alive)
                continue;
            const Creature creature = newborn(index, random_);
            tryBirth(index, creature, birthplaceFor(index, visitor, random_), visitor);
            --births;
        }
    }
    keepFoodInView(visitor);
}

// If too little food is in view, the farthest crumb is born again in view.
void Habitat::keepFoodInView(const Visitor& visitor) {
    const Box seen = visitor.view.area();
    int food = 0;
    int furthest = -1;
    Fixed furthestGap = 0;
    for (int index = 0; index < std::ssize(creatures_); ++index) {
        const Creature& creature = creatures_[index];
        if (creature.alive && seen.contains(creature.centre)) {
            food += creature.traits().eaters == Eaters::Anyone && creature.size <= visitor.balls.front().size
                        ? 1
                        : 0;
        } else if (creature.species == Species::Crumb) {
            const Fixed gap = creature.alive ? distance(creature.centre, seen.centre()) : Fields::kFarthest;
            furthest = gap > furthestGap ? index : furthest;
            furthestGap = std::max(furthestGap, gap);
        }
    }
    if (food >= kLeastFoodInView || furthest < 0)
        return;
    const Creature crumb = newborn(furthest, random_);
    for (int attempt = 0; attempt < kTriesInView; ++attempt)
        if (tryBirth(furthest, crumb, random_.pointIn(seen), visitor))
            return;
}

int Habitat::birthTickOf(int index) const {
    const int group = creatures_[index].population;
    const Population& population = plan_->populations[group];
    return kTicksPerSecond * population.fromSecond +
           kTicksPerSecond * population.overSeconds * (index - firstSlots_[group]) / population.count;
}

// A scheduled birth may be in view and beside the ball, so a threat fades in and is harmless at first.
void Habitat::bearOnSchedule(const Visitor& visitor) {
    for (int group = 0; group < std::ssize(plan_->populations); ++group) {
        for (int index = firstSlots_[group]; index < firstSlots_[group] + plan_->populations[group].count;
             ++index) {
            if (birthTickOf(index) != ticks_ || plan_->populations[group].onCall)
                continue;
            Random random(seedOfItem(seed_, index), Stream::Arrivals);
            Creature creature = newborn(index, random);
            for (int attempt = 0; attempt < kTriesAtTheStart && !creatures_[index].alive; ++attempt) {
                creature.centre = creature.home = birthplaceFor(index, visitor, random);
                if (plan_->terrain.bounds().contains(creature.centre) &&
                    plan_->terrain.fits(creature.centre, creature.size))
                    creatures_[index] = creature;
            }
        }
    }
}

Creature Habitat::newborn(int index, Random& random) const {
    Creature creature{creatures_[index].species, creatures_[index].population, true};
    const Population& population = plan_->populations[creature.population];
    creature.size = isUnique(creature.species) ? population.uniqueSize()
                                               : random.between(population.leastSize, population.mostSize);
    creature.birthTicks = ticks_ == 0 ? 0 : kBirthTicks;
    creature.desired = random.direction();
    if (population.inLanes)
        creature.desired = {0, creature.desired.y < 0 ? -1 : 1};
    return creature;
}

// Food is put in view. A threat is put as near as is fair, which is just out of view.
std::optional<Vec> Habitat::openingPlaceFor(int index, const Visitor& visitor) {
    constexpr int kFoodInOpening = 9;
    constexpr int kThreatsInOpening = 2;
    const Population& population = plan_->populations[creatures_[index].population];
    const Swimmer& ball = visitor.balls.front();
    const int rank = index - firstSlots_[creatures_[index].population];
    if (plan_->fixedBirths || !population.homes.empty())
        return {};
    if (population.mostSize > ball.size && rank < kThreatsInOpening)
        return ball.centre + random_.direction() * (ball.size + population.mostSize +
                                                    fairGapOf(population.mostSize, ball.size) + 10);
    const bool inShoal = population.species == Species::Shoaler;
    if (inShoal ? rank == 0 || rank == kShoalSize : rank < std::min(kFoodInOpening, population.count / 5))
        return random_.pointIn(visitor.view.area());
    return {};
}

Creature* Habitat::summon(Vec near, Fixed gap, const Visitor& visitor) {
    for (int index = 0; index < std::ssize(creatures_); ++index) {
        if (creatures_[index].alive || !plan_->populations[creatures_[index].population].onCall)
            continue;
        const Creature creature = newborn(index, random_);
        for (int attempt = 0; attempt < kTriesInView; ++attempt)
            if (tryBirth(index, creature, near + random_.direction() * gap, visitor))
                return &creatures_[index];
        break;
    }
    return nullptr;
}

Vec Habitat::birthplaceFor(int index, const Visitor& visitor, Random& random) const {
    const Creature& self = creatures_[index];
    const Population& population = plan_->populations[self.population];
    const int rank = index - firstSlots_[self.population];
    // A birth on schedule must not depend on where anything has swum to.
    const bool followsPlay = !plan_->fixedBirths || ticks_ == 0;
    if (followsPlay && self.species == Species::Shoaler && rank % kShoalSize != 0 &&
        creatures_[index - 1].alive && random.chance(90))
        return creatures_[index - 1].centre + random.pointInDisc(45);
    if (!population.homes.empty()) {
        // Lurkers keep still, so they are spread evenly over their home cells.
        const Vec home = self.species == Species::Lurker ? population.homes[rank % population.homes.size()]
                                                         : random.pick(population.homes);
        return home + random.pointInDisc(45);
    }
    if (followsPlay && self.species == Species::Nipper)
        return visitor.view.centre + random.direction() * 600 * visitor.view.zoom;
    return random.pointIn(plan_->terrain.bounds());
}

// Once the round has begun, only crumbs appear in view, or in an arena whatever both balls can eat.
bool Habitat::tryBirth(int index, Creature creature, Vec at, const Visitor& visitor) {
    const Swimmer& ball = visitor.nearestTo(at);
    const Creature* ward = young();
    const Fixed fullSize =
        creature.species == Species::Puffer ? creature.size * kSwollenPercent / 100 : creature.size;
    const auto tooNear = [&](Vec centre, Fixed radius) {
        return within(at, centre,
                      radius + fullSize +
                          (fullSize > radius ? fairGapOf(creature.size, ball.size) : Fixed(20)));
    };
    const bool inView =
        visitor.view.area().grown(creature.size + kUnseenUnits * visitor.view.zoom).contains(at);
    const bool harmless = creature.species == Species::Crumb || (plan_->isArena() && fullSize <= kLeastSize);
    if (!plan_->terrain.bounds().contains(at) || !plan_->terrain.fits(at, creature.size) ||
        tooNear(ball.centre, ball.size) || (inView && ticks_ > 0 && !harmless) ||
        (ward != nullptr && ward->alive && creature.species != Species::Crumb &&
         tooNear(ward->centre, ward->size)))
        return false;
    creature.centre = creature.home = at;
    creature.menaceTicks = creature.size > ball.size ? kGraceTicks : 0;
    if (isGiant(creature.species))
        creature.facing = {at.x < ball.centre.x ? 1 : -1, 0};
    creatures_[index] = creature;
    return true;
}

} // namespace petka::eat
