#include "games/eat/model/campaign/stage_computer.h"

namespace petka::eat {
namespace {

constexpr int kDirectionsWeighed = 12;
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
Fixed worthOf(const Creature& creature, const StageRound& round) {
    const Task& task = round.plan().task;
    const Fixed size = round.ball().size;
    if (creature.radius() > size || creature.species == Species::Stinger ||
        creature.species == Species::Young)
        return 0;
    if (creature.species == Species::Comet && !interceptOf(creature, round.ball()))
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

/// Whether the ball began too large for the way to the exit, and is still too large.
bool hasToShrink(const StageRound& round) {
    return std::min(round.plan().firstSize, round.ball().size) > round.plan().largestThatFits;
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
    const Vec direct = goal.point == ball.centre ? ball.heading : withLength(goal.point - ball.centre, 1);
    const auto best = [&](bool dashes) {
        std::pair<Fixed, Vec> least{outlook.costOf(direct, dashes, goal.point), direct};
        for (int turn = 1; turn < kDirectionsWeighed; ++turn) {
            const Vec steering = turned(direct, 360 * turn / kDirectionsWeighed);
            if (const Fixed cost = outlook.costOf(steering, dashes, goal.point); cost < least.first)
                least = {cost, steering};
        }
        return least;
    };
    auto [cost, steering] = best(false);
    wantsDash_ = ball.canDash() && ((goal.needsDash && steering == direct) || hasToShrink(round));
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

// Returns true for a moment after a long chase with no bite, so that the ball turns to meet its prey head on.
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
            return Goal{interceptOf(*meal, ball).value_or(meal->centre)};
        const bool needsDash = gap < speed / 2 && isWorthADash(*meal, round);
        const Fixed seconds = std::min(Fixed::ratio(1, 2), gap / speed);
        return Goal{meal->centre + meal->velocity * (needsDash ? seconds / 2 : seconds), needsDash};
    }
    return {};
}

// If the ball is too large for the way to the exit, it dashes at the gap that stops it, to shrink.
StageComputer::Goal StageComputer::wayTo(Vec point, const StageRound& round) {
    const Swimmer& ball = round.ball();
    const Terrain& terrain = round.plan().terrain;
    if (terrain.fitsAlong(ball.centre, point, ball.size))
        return {point};
    if (!route_ || steps_ >= routeUntilStep_ || !within(point, routeGoal_, 2 * kChainCellUnits)) {
        route_.emplace(terrain, point, std::min(ball.size, round.plan().largestThatFits));
        routeGoal_ = point;
        routeUntilStep_ = steps_ + stepsInSeconds(2);
    }
    const Vec next = route_->nextFrom(ball.centre);
    return {next,
            ball.size > round.plan().largestThatFits && within(ball.velocity, {}, topSpeedOf(ball.size) / 4)};
}

Vec StageComputer::roam(const StageRound& round) {
    if (steps_ >= roamUntilStep_ || within(roamGoal_, round.ball().centre, 2 * kChainCellUnits)) {
        roamGoal_ = random_.pointIn(round.plan().terrain.bounds().grown(-kChainCellUnits));
        roamUntilStep_ = steps_ + stepsInSeconds(6);
    }
    return roamGoal_;
}

} // namespace petka::eat
