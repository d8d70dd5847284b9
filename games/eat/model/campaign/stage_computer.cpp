#include "games/eat/model/campaign/stage_computer.h"

namespace petka::eat {
namespace {

constexpr int kDirectionsWeighed = 12;
constexpr int kPatienceSteps = stepsInSeconds(3);
/// How far from the ball it holds the pointer, on the screen.
constexpr Fixed kPointerReachUnits = 90;
/// The young one is left no further behind than this, on the screen.
constexpr Fixed kLeashUnits = 110;

/// A snail would be a threat after the dash that cracks it, and a puffer is swelling.
bool isOutOfReach(const Creature& quarry, Fixed size) {
    if (quarry.species == Species::Puffer)
        return quarry.mood == Mood::Warning || quarry.mood == Mood::Striking;
    return quarry.species == Species::Snail && quarry.size > size * 9 / 10;
}

/// Where a comet will pass the ball, if the ball can be there first.
std::optional<Vec> placeInTheWay(const Creature& comet, const Swimmer& ball) {
    const Vec passing = nearestOnSegment(comet.centre, comet.centre + comet.velocity * 3, ball.centre);
    const Fixed seconds = distance(passing, comet.centre) / kCometUnitsPerSecond;
    if (!within(passing, ball.centre, ball.size + comet.size + topSpeedOf(ball.size) * seconds * 3 / 4))
        return {};
    return passing;
}

/// What eating a creature is worth to the task, in area. 0 if it is better left.
Fixed worthOf(const Creature& creature, const StageRound& round) {
    const Task& task = round.plan().task;
    const Fixed size = round.ball().size;
    if (creature.radius() > size || creature.species == Species::Stinger ||
        creature.species == Species::Young)
        return 0;
    if (creature.species == Species::Comet && !placeInTheWay(creature, round.ball()))
        return 0;
    if (task.kind == Task::Kind::Eat && creature.species == task.quarry)
        return isOutOfReach(creature, size) ? 0 : 3 * size * size;
    if (const Creature* young = round.habitat().young())
        return creature.traits().feared && within(creature.centre, young->centre, 170 * round.view().zoom)
                   ? size * size
                   : 0;
    if (task.kind == Task::Kind::Exit || creature.species == Species::Snail)
        return 0;
    const bool slippery = creature.traits().hurryPercent > 80 && creature.mood != Mood::Resting;
    return creature.size * creature.size / (slippery || creature.species == Species::Puffer ? 4 : 1);
}

bool isWorthADash(const Creature& meal, const StageRound& round) {
    return meal.species == Species::Snail ||
           (meal.species == Species::Golden && round.ball().size >= round.plan().firstSize * 9 / 10);
}

/// A portal, if that makes the way much shorter; otherwise the place itself.
Vec shortcutTo(Vec place, const Swimmer& ball, const Terrain& terrain) {
    for (const Vec portal : terrain.portals())
        if (!ball.inPortal && distance(ball.centre, portal) +
                                      distance(terrain.beyondPortal(portal).value_or(portal), place) +
                                      3 * kChainCellUnits <
                                  distance(ball.centre, place))
            return portal;
    return place;
}

} // namespace

SeatInput StageComputer::decide(const StageRound& round) {
    eyes_.look(round);
    clicks_.tick();
    if (!eyes_.open())
        return {};
    if (++steps_ % (skill_.reactionSteps / 2) == 0)
        plan(round);
    const bool aimed =
        hand_.moveToward(round.view().toScreen(round.ball().centre) + steering_ * kPointerReachUnits);
    SeatInput input{.path = {hand_.position()}};
    if (wantsDash_ && aimed && clicks_.take()) {
        input.click = hand_.position();
        wantsDash_ = false;
    }
    return input;
}

void StageComputer::plan(const StageRound& round) {
    const Swimmer& ball = round.ball();
    const Outlook outlook(eyes_.seen(), eyes_.age(), ball);
    const Goal goal = chooseGoal(outlook, round);
    const Vec direct = goal.place == ball.centre ? ball.heading : withLength(goal.place - ball.centre, 1);
    const auto best = [&](bool dashes) {
        std::pair<Fixed, Vec> least{outlook.costOf(direct, dashes, goal.place), direct};
        for (int turn = 1; turn < kDirectionsWeighed; ++turn) {
            const Vec steering = turned(direct, 360 * turn / kDirectionsWeighed);
            if (const Fixed cost = outlook.costOf(steering, dashes, goal.place); cost < least.first)
                least = {cost, steering};
        }
        return least;
    };
    auto [cost, steering] = best(false);
    wantsDash_ = ball.canDash() && goal.needsDash && steering == direct;
    if (cost > Outlook::kBiteCost && ball.canDash()) {
        if (const auto [dashCost, dashSteering] = best(true); dashCost < cost / 2) {
            steering = dashSteering;
            wantsDash_ = true;
        }
    }
    steering_ = steering;
    hand_.reaim();
}

StageComputer::Goal StageComputer::chooseGoal(const Outlook& outlook, const StageRound& round) {
    const StageRound& seen = eyes_.seen();
    const std::optional<Goal> meal = bestMeal(outlook, round);
    const std::optional<Vec> target = seen.target();
    const bool targetInView = target && seen.view().area().contains(*target);
    if (meal && isGoingInCircles(round))
        return {round.ball().centre - round.ball().velocity};
    if (meal && (!target || targetInView || round.plan().exit))
        return *meal;
    const Creature* young = seen.habitat().young();
    if (young != nullptr &&
        !within(young->centre, round.ball().centre, kLeashUnits * seen.view().zoom + round.ball().size))
        return wayTo(young->centre, round);
    return wayTo(shortcutTo(target ? *target : roam(round), round.ball(), round.plan().terrain), round);
}

// When a chase has brought no bite for long, it turns back for a moment, to meet its prey head on.
bool StageComputer::isGoingInCircles(const StageRound& round) {
    if (round.tally().bites != bites_ || !within(round.ball().centre, chaseStart_, 4 * kChainCellUnits) ||
        steps_ - chaseStartStep_ > kPatienceSteps + stepsInMs(400)) {
        bites_ = round.tally().bites;
        chaseStart_ = round.ball().centre;
        chaseStartStep_ = steps_;
    }
    return steps_ - chaseStartStep_ > kPatienceSteps;
}

std::optional<StageComputer::Goal> StageComputer::bestMeal(const Outlook& outlook,
                                                           const StageRound& round) const {
    constexpr std::size_t kMealsWeighed = 5;
    const Swimmer& ball = round.ball();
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
            !round.plan().terrain.fitsAlong(ball.centre, toward(ball.centre, meal->centre, gap),
                                            ball.size - 3))
            continue;
        if (meal->species == Species::Comet)
            return Goal{placeInTheWay(*meal, ball).value_or(meal->centre)};
        const bool needsDash = gap < speed / 2 && isWorthADash(*meal, round);
        const Fixed seconds = std::min(Fixed::ratio(1, 2), gap / speed);
        return Goal{meal->centre + meal->velocity * (needsDash ? seconds / 2 : seconds), needsDash};
    }
    return {};
}

// If the ball is too large for the way to the exit, it dashes at the gap that stops it.
StageComputer::Goal StageComputer::wayTo(Vec place, const StageRound& round) {
    const Swimmer& ball = round.ball();
    const Terrain& terrain = round.plan().terrain;
    if (terrain.fitsAlong(ball.centre, place, ball.size))
        return {place};
    if (!route_ || steps_ >= routeUntilStep_ || !within(place, routeGoal_, 2 * kChainCellUnits)) {
        route_.emplace(terrain, place, std::min(ball.size, round.plan().largestThatFits));
        routeGoal_ = place;
        routeUntilStep_ = steps_ + stepsInSeconds(2);
    }
    const Vec next = route_->nextFrom(ball.centre);
    return {next,
            ball.size > round.plan().largestThatFits && within(ball.velocity, {}, topSpeedOf(ball.size) / 4)};
}

Vec StageComputer::roam(const StageRound& round) {
    if (steps_ >= hauntUntilStep_ || within(haunt_, round.ball().centre, 2 * kChainCellUnits)) {
        haunt_ = random_.pointIn(round.plan().terrain.bounds().grown(-kChainCellUnits));
        hauntUntilStep_ = steps_ + stepsInSeconds(6);
    }
    return haunt_;
}

} // namespace petka::eat
