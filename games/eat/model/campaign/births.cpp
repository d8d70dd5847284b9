// Where and when creatures come into the world.
#include "games/eat/model/campaign/habitat.h"

namespace petka::eat {
namespace {

constexpr int kTicksBetweenBirths = ticksInMs(250);
constexpr int kShoalSize = 9;
constexpr int kTriesAtTheStart = 200;
constexpr int kTriesInView = 12;

} // namespace

Habitat::Habitat(std::shared_ptr<const Plan> plan, Seed seed, const Visitor& visitor)
    : plan_(std::move(plan)), random_(seed) {
    makePlaces();
    for (std::size_t index = 0; index < plan_->populations.size(); ++index) {
        const Population& population = plan_->populations[index];
        const int count = population.fromSecond == 0 ? population.count : 0;
        for (int place = firstPlaces_[index]; place < firstPlaces_[index] + count; ++place) {
            const Creature creature = newborn(place);
            for (int attempt = 0; attempt < kTriesAtTheStart; ++attempt)
                if (bear(place, creature, birthplaceFor(place, visitor), visitor))
                    break;
            if (!creatures_[place].alive && population.lastResort)
                bear(place, creature, *population.lastResort, visitor);
        }
    }
    if (young_ >= 0) {
        creatures_[young_] = newborn(young_);
        creatures_[young_].centre = plan_->start;
    }
}

// Splitters get room for their twins.
void Habitat::makePlaces() {
    for (int index = 0; index < std::ssize(plan_->populations); ++index) {
        const Population& population = plan_->populations[index];
        firstPlaces_.push_back(static_cast<int>(creatures_.size()));
        for (int made = 0; made < population.count * (population.species == Species::Splitter ? 2 : 1);
             ++made) {
            if (isGiant(population.species))
                giants_.push_back(static_cast<int>(creatures_.size()));
            if (population.species == Species::Young)
                young_ = static_cast<int>(creatures_.size());
            creatures_.push_back({population.species, index});
        }
    }
    firstPlaces_.push_back(static_cast<int>(creatures_.size()));
}

int Habitat::livingOf(int population) const {
    return static_cast<int>(std::ranges::count(creatures_.begin() + firstPlaces_[population],
                                               creatures_.begin() + firstPlaces_[population + 1], true,
                                               &Creature::alive));
}

// A population makes up a quarter of what it lacks at a time.
void Habitat::replenish(const Visitor& visitor) {
    if (ticks_ % kTicksBetweenBirths != 0)
        return;
    for (int index = 0; index < std::ssize(plan_->populations); ++index) {
        const Population& population = plan_->populations[index];
        if (isUnique(population.species) || ticks_ < population.fromSecond * kTicksPerSecond)
            continue;
        int births = (population.count - livingOf(index) + 3) / 4;
        for (int place = firstPlaces_[index]; place < firstPlaces_[index + 1] && births > 0; ++place) {
            if (creatures_[place].alive)
                continue;
            const Creature creature = newborn(place);
            bear(place, creature, birthplaceFor(place, visitor), visitor);
            --births;
        }
    }
    keepFoodInView(visitor);
}

// The crumb that is furthest away is born again in view.
void Habitat::keepFoodInView(const Visitor& visitor) {
    const Box seen = visitor.view.area();
    int food = 0;
    int furthest = -1;
    Fixed furthestGap = 0;
    for (int place = 0; place < std::ssize(creatures_); ++place) {
        const Creature& creature = creatures_[place];
        if (creature.alive && seen.contains(creature.centre)) {
            food += creature.traits().eaters == Eaters::Anyone && creature.size <= visitor.ball.size ? 1 : 0;
        } else if (creature.species == Species::Crumb) {
            const Fixed gap = creature.alive ? distance(creature.centre, seen.centre()) : Fields::kFarthest;
            furthest = gap > furthestGap ? place : furthest;
            furthestGap = std::max(furthestGap, gap);
        }
    }
    if (food >= kLeastFoodInView || furthest < 0)
        return;
    const Creature crumb = newborn(furthest);
    for (int attempt = 0; attempt < kTriesInView; ++attempt)
        if (bear(furthest, crumb, random_.pointIn(seen), visitor))
            return;
}

Creature Habitat::newborn(int place) {
    Creature creature{creatures_[place].species, creatures_[place].population, true};
    const Population& population = plan_->populations[creature.population];
    creature.size = isUnique(creature.species) ? population.uniqueSize()
                                               : random_.between(population.leastSize, population.mostSize);
    creature.birthTicks = ticks_ == 0 ? 0 : kBirthTicks;
    creature.wish = random_.direction();
    return creature;
}

Vec Habitat::birthplaceFor(int place, const Visitor& visitor) {
    const Creature& self = creatures_[place];
    const Population& population = plan_->populations[self.population];
    const int rank = place - firstPlaces_[self.population];
    if (self.species == Species::Shoaler && rank % kShoalSize != 0 && creatures_[place - 1].alive &&
        random_.chance(90))
        return creatures_[place - 1].centre + random_.pointInDisc(45);
    if (!population.homes.empty()) {
        // Those that keep still are spread evenly over their cells.
        const Vec home = self.species == Species::Lurker ? population.homes[rank % population.homes.size()]
                                                         : random_.pick(population.homes);
        return home + random_.pointInDisc(45);
    }
    if (self.species == Species::Nipper)
        return visitor.view.centre + random_.direction() * 600 * visitor.view.zoom;
    return random_.pointIn(plan_->terrain.bounds());
}

// Only crumbs appear in view, once the round has begun.
bool Habitat::bear(int place, Creature creature, Vec at, const Visitor& visitor) {
    const Swimmer& ball = visitor.ball;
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
    if (!plan_->terrain.bounds().contains(at) || !plan_->terrain.fits(at, creature.size) ||
        tooNear(ball.centre, ball.size) || (inView && ticks_ > 0 && creature.species != Species::Crumb) ||
        (ward != nullptr && ward->alive && creature.species != Species::Crumb &&
         tooNear(ward->centre, ward->size)))
        return false;
    creature.centre = creature.home = at;
    creature.menaceTicks = creature.size > ball.size ? kGraceTicks : 0;
    creatures_[place] = creature;
    return true;
}

} // namespace petka::eat
