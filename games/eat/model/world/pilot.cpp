#include "games/eat/model/world/pilot.h"

namespace petka::eat {
namespace {

constexpr int kPatienceSteps = stepsInSeconds(3);
/// How far from the ball the computer player holds the pointer, in screen units.
constexpr Fixed kPointerReachUnits = 90;
/// The computer player goes back if the young one is farther behind than this, in screen units.
constexpr Fixed kLeashUnits = 110;

/// True for a swelling puffer, and for a snail that would be a threat once a dash has shrunk the ball.
bool isOutOfReach(const Creature& quarry, Fixed size) {
    if (quarry.species == Species::Puffer)
        return quarry.attacking();
    return quarry.species == Species::Snail && quarry.size > size * 9 / 10;
}

/// Returns the point where a comet will pass the ball, or nothing if the ball cannot get there first.
std::optional<Vec> interceptOf(const Creature& comet, const Swimmer& ball) {
    const Vec passing = nearestOnSegment(comet.centre, comet.centre + comet.velocity * 3, ball.centre);
    const Fixed seconds = distance(passing, comet.centre) / kCometUnitsPerSecond;
    if (!within(passing, ball.centre, ball.size + comet.size + topSpeedOf(ball.size) * seconds * 3 / 4))
        return {};
    return passing;
}

/// Returns how much eating the creature helps the task, as an area, or 0 if it should be left alone.
Fixed worthOf(const Creature& creature, const World& world) {
    const Task& task = world.plan().task;
    const Fixed size = world.ball().size;
    if (world.isThreat(creature) || creature.species == Species::Young ||
        (creature.species == Species::Stinger && !world.ball().body.has(Mutation::Venom)))
        return 0;
    if (creature.species == Species::Comet && !interceptOf(creature, world.ball()))
        return 0;
    if (task.kind == Task::Kind::Eat && creature.species == task.quarry)
        return isOutOfReach(creature, size) ? 0 : 3 * size * size;
    if (const Creature* young = world.habitat().young())
        return creature.traits().feared && within(creature.centre, young->centre, 170 * world.view().zoom)
                   ? size * size
                   : 0;
    if (task.kind == Task::Kind::Exit || creature.species == Species::Snail)
        return 0;
    const bool slippery = creature.traits().hurryPercent > 80 && creature.mood != Mood::Resting;
    return creature.size * creature.size / (slippery || creature.species == Species::Puffer ? 4 : 1);
}

bool isWorthADash(const Creature& meal, const World& world) {
    return meal.species == Species::Snail ||
           (meal.species == Species::Golden && world.ball().size >= world.plan().firstSize * 9 / 10);
}

/// Whether the ball began too large for the way to the exit, and is still too large.
bool hasToShrink(const World& world) {
    return std::min(world.plan().firstSize, world.ball().size) > world.plan().largestThatFits;
}

/// Returns the place in front of the rock that is nearest to the ball, as seen from the pike.
std::optional<Vec> baitFor(const Creature& pike, const World& world) {
    const Terrain& terrain = world.plan().terrain;
    const Swimmer& ball = world.ball();
    std::optional<Vec> best;
    for (int row = 0; row < terrain.rows(); ++row) {
        for (int column = 0; column < terrain.columns(); ++column) {
            const Fixed radius = Terrain::radiusOf(terrain.at(column, row));
            const Vec rock = Terrain::middleOf(column, row);
            if (radius == 0 || within(rock, pike.centre, radius + 4 * pike.size))
                continue;
            const Vec spot = toward(rock, pike.centre, radius + 2 * ball.size);
            if (!best || distance(spot, ball.centre) < distance(*best, ball.centre))
                best = spot;
        }
    }
    return best;
}

/// Returns where to swim in order to wound the giant, or nothing if the ball may as well feed meanwhile.
std::optional<Vec> spotAgainst(const Creature& giant, const Outlook& outlook, const World& world) {
    const Swimmer& ball = world.ball();
    // A star moves, so the ball swims to where the star will be.
    Creature later = giant;
    for (int tick = 0; tick < kTicksPerSecond / 2; ++tick)
        turn(later);
    if (const std::optional<Ball> weak = weakPointOf(later))
        return weak->centre;
    if (giant.species == Species::Pike)
        return baitFor(giant, world);
    std::optional<Vec> best;
    for (const Creature& stinger : outlook.creatures()) {
        if (giant.species != Species::Whale || stinger.species != Species::Stinger)
            continue;
        const Vec beyond = stinger.centre + Vec{stinger.centre.x < giant.centre.x ? -4 : 4, 0} * ball.size;
        if (!best || distance(beyond, ball.centre) < distance(*best, ball.centre))
            best = beyond;
    }
    return best;
}

/// Returns a portal if it makes the way to `point` much shorter, and otherwise `point`.
Vec shortcutTo(Vec point, const Swimmer& ball, const Terrain& terrain) {
    for (const Vec portal : terrain.portals())
        if (!ball.inPortal && distance(ball.centre, portal) +
                                      distance(terrain.beyondPortal(portal).value_or(portal), point) +
                                      3 * kChainCellUnits <
                                  distance(ball.centre, point))
            return portal;
    return point;
}

} // namespace

SeatInput Pilot::decide(const World& world) {
    eyes_.look(world);
    clicks_.tick();
    if (!eyes_.open())
        return {};
    if (++steps_ % (skill_.reactionSteps / 2) == 0)
        plan(world);
    const bool aimed =
        hand_.moveToward(world.view().toScreen(world.ball().centre) + steering_ * kPointerReachUnits);
    SeatInput input{.path = {hand_.position()}};
    if (wantsDash_ && aimed && clicks_.take()) {
        input.click = hand_.position();
        wantsDash_ = false;
    }
    return input;
}

void Pilot::plan(const World& world) {
    const Swimmer& ball = world.ball();
    const Outlook outlook(eyes_.seen(), eyes_.age(), ball);
    const Goal goal = chooseGoal(outlook, world);
    const auto [steering, flees] = outlook.bestWayTo(goal.point);
    const bool straight = steering == withLength(goal.point - ball.centre, 1);
    wantsDash_ = flees || (ball.canDash() && ((goal.needsDash && straight) || hasToShrink(world)));
    steering_ = steering;
    hand_.reaim();
}

Pilot::Goal Pilot::chooseGoal(const Outlook& outlook, const World& world) {
    const World& seen = eyes_.seen();
    for (const Creature& creature : outlook.creatures())
        if (isGiant(creature.species) && creature.species == world.plan().task.quarry)
            if (const std::optional<Vec> spot = spotAgainst(creature, outlook, world))
                return wayTo(*spot, world);
    const std::optional<Goal> meal = bestMeal(outlook, world);
    const std::optional<Vec> target = seen.target();
    const bool targetInView = target && seen.view().area().contains(*target);
    if (meal && isGoingInCircles(world))
        return {world.ball().centre - world.ball().velocity};
    if (meal && (!target || targetInView || world.plan().exit))
        return *meal;
    const Creature* young = seen.habitat().young();
    if (young != nullptr &&
        !within(young->centre, world.ball().centre, kLeashUnits * seen.view().zoom + world.ball().size))
        return wayTo(young->centre, world);
    return wayTo(shortcutTo(target ? *target : roam(world), world.ball(), world.plan().terrain), world);
}

// Returns true for a moment after a long chase with no bite, so that the ball turns to meet its prey head on.
bool Pilot::isGoingInCircles(const World& world) {
    if (world.tally().bites != bites_ || !within(world.ball().centre, chaseStart_, 4 * kChainCellUnits) ||
        steps_ - chaseStartStep_ > kPatienceSteps + stepsInMs(400)) {
        bites_ = world.tally().bites;
        chaseStart_ = world.ball().centre;
        chaseStartStep_ = steps_;
    }
    return steps_ - chaseStartStep_ > kPatienceSteps;
}

std::optional<Pilot::Goal> Pilot::bestMeal(const Outlook& outlook, const World& world) const {
    constexpr std::size_t kMealsWeighed = 5;
    const Swimmer& ball = world.ball();
    const Fixed speed = topSpeedOf(ball.size);
    std::vector<std::pair<Fixed, const Creature*>> meals;
    for (const Creature& creature : outlook.creatures())
        if (const Fixed worth = worthOf(creature, eyes_.seen()); worth > 0)
            meals.emplace_back(
                worth / (distance(creature.centre, ball.centre + ball.velocity / 4) + speed / 4), &creature);
    std::ranges::stable_sort(meals, std::greater(), [](const auto& meal) { return meal.first; });
    meals.resize(std::min(meals.size(), kMealsWeighed));
    for (const auto& [rate, meal] : meals) {
        const Fixed gap = std::max(Fixed(), distance(meal->centre, ball.centre) - ball.size - meal->size);
        // Crumbs are not worth a large ball's time.
        if (9 * meal->size < 2 * ball.size ||
            !world.plan().terrain.fitsAlong(ball.centre, toward(ball.centre, meal->centre, gap),
                                            ball.size - 3))
            continue;
        if (meal->species == Species::Comet)
            return Goal{interceptOf(*meal, ball).value_or(meal->centre)};
        const bool needsDash = gap < speed / 2 && isWorthADash(*meal, world);
        const Fixed seconds = std::min(Fixed::ratio(1, 2), gap / speed);
        return Goal{meal->centre + meal->velocity * (needsDash ? seconds / 2 : seconds), needsDash};
    }
    return {};
}

// If the ball is too large for the way to the exit, it dashes at the gap that stops it, to shrink.
Pilot::Goal Pilot::wayTo(Vec point, const World& world) {
    const Swimmer& ball = world.ball();
    const Terrain& terrain = world.plan().terrain;
    if (terrain.fitsAlong(ball.centre, point, ball.size))
        return {point};
    if (!route_ || steps_ >= routeUntilStep_ || !within(point, routeGoal_, 2 * kChainCellUnits)) {
        route_.emplace(terrain, point, std::min(ball.size, world.plan().largestThatFits));
        routeGoal_ = point;
        routeUntilStep_ = steps_ + stepsInSeconds(2);
    }
    const Vec next = route_->nextFrom(ball.centre);
    return {next,
            ball.size > world.plan().largestThatFits && within(ball.velocity, {}, topSpeedOf(ball.size) / 4)};
}

Vec Pilot::roam(const World& world) {
    if (steps_ >= roamUntilStep_ || within(roamGoal_, world.ball().centre, 2 * kChainCellUnits)) {
        roamGoal_ = random_.pointIn(world.plan().terrain.bounds().grown(-kChainCellUnits));
        roamUntilStep_ = steps_ + stepsInSeconds(6);
    }
    return roamGoal_;
}

} // namespace petka::eat
