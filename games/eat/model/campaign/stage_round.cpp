#include "games/eat/model/campaign/stage_round.h"

namespace petka::eat {

void Tally::fields(Fields saved) {
    saved["hits"].number(hits, 0, kMostLives);
    saved["dashes"].number(dashes, 0, kMostSteps);
    saved["bites"].number(bites, 0, kMostSteps);
    saved["poison"].number(poison, 0, kMostSteps);
    saved["frenzy"].number(frenzy, 1, Streak::kHighestMultiplier);
    saved["quarry"].number(quarry, 0, kMostSteps);
}

StageRound::StageRound(Plan plan, Seed seed)
    : plan_(std::make_shared<const Plan>(std::move(plan))),
      ball_{.centre = plan_->start, .size = plan_->firstSize},
      view_(View::around(ball_, plan_->terrain.bounds())), habitat_(plan_, seed, {ball_, view_}) {
    if (const std::optional<Vec>& exit = plan_->exit)
        wayOut_ = std::make_shared<const Route>(plan_->terrain, *exit,
                                                std::min(plan_->firstSize, plan_->largestThatFits));
}

// Lives that were lost stay lost, so changing the aids back and forth wins none.
void StageRound::setAids(const SeatAids& aids) {
    aids_ = aids.front();
    ball_.lives = std::max(1, plan().conditions.lives(kStageLives) + aids_.extraLives() - tally_.hits);
}

Events StageRound::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    steer(input[Seat::First], events);
    view_.follow(ball_, plan().terrain.bounds());
    if (status_.steps % kStepsPerTick != 0)
        return events;
    habitat_.tick({ball_, view_}, events);
    for (std::size_t index = 0; index < habitat_.creatures().size(); ++index)
        if (habitat_.creatures()[index].solid())
            meet(index, events);
    judge(events);
    return events;
}

// The keys take over the steering until the pointer moves again.
Vec StageRound::steeringOf(const SeatInput& input) {
    if (input.pointerLost)
        pointer_.reset();
    if (input.click || !input.path.empty())
        pointer_ = kScreen.grown(kFieldUnits.x)
                       .clamp(input.path.empty() ? input.click.value_or(Vec{}) : input.path.back());
    if (input.direction() != Vec{})
        pointer_.reset();
    if (!pointer_)
        return input.direction();
    return toward({}, (*pointer_ - view_.toScreen(ball_.centre)) / kFullSpeedPointerUnits, 1);
}

void StageRound::steer(const SeatInput& input, Events& events) {
    const Vec steering = steeringOf(input);
    const Conditions& conditions = plan().conditions;
    const bool asked =
        (input.click || input.pressed.has(Button::Action)) && !conditions.has(Twist::TiedHands);
    const bool dashes = (asked || conditions.hiccupsAt(status_.steps)) && ball_.canDash();
    if (!within(steering, {}, Fixed::ratio(1, 10)))
        ball_.heading = withLength(steering, 1);
    if (dashes) {
        ball_.dash();
        ++tally_.dashes;
        events.push_back({Event::Kind::Dashed, {ball_.centre, ball_.size}});
    }
    ball_.swim(steering, habitat_.driftAt(ball_.centre, ball_.size) + plan().windAt(status_.steps),
               habitat_.slowsAt(ball_.centre), grip(), plan().terrain);
    if (ball_.jump(plan().terrain)) {
        view_.centre = View::around(ball_, plan().terrain.bounds()).centre;
        events.push_back({Event::Kind::Jumped, {ball_.centre, ball_.size}});
    }
}

void StageRound::meet(std::size_t index, Events& events) {
    Creature& creature = habitat_.creature(index);
    if (creature.species == Species::Young)
        return;
    const bool threat = isThreat(creature);
    if (!threat && creature.menaceTicks == kGraceTicks &&
        view_.area().grown(creature.size).contains(creature.centre))
        events.push_back(eventOf(Event::Kind::Outgrew, creature));
    creature.menaceTicks = threat ? std::min(kGraceTicks, creature.menaceTicks + 1) : 0;
    const bool helped = aids_.steadyHand && !threat && creature.traits().eaters == Eaters::Anyone;
    if (creature.touches(ball_.centre, ball_.size + (helped ? kSteadyReachUnits : Fixed()))) {
        if (!threat)
            bite(index, events);
        else if (creature.menaceTicks == kGraceTicks)
            loseLife(Event::Kind::Eaten, creature, events);
        else if (creature.species == Species::Puffer)
            bounceOff(creature, events);
    } else if (const Creature* young = habitat_.young(); young != nullptr && creature.traits().feared) {
        stalk(creature, *young, events);
    }
}

// A strike can bite at once, since its lane was shown first. Any other bite needs a visible chase.
void StageRound::stalk(Creature& stalker, const Creature& young, Events& events) {
    const bool chases = stalker.prey >= 0 && habitat_.creatures()[stalker.prey].species == Species::Young;
    stalker.stalkTicks = chases ? std::min(kGraceTicks, stalker.stalkTicks + 1) : 0;
    if ((stalker.stalkTicks == kGraceTicks || stalker.mood == Mood::Striking) && stalker.size > young.size &&
        stalker.touches(young.centre, young.size))
        loseLife(Event::Kind::YoungBitten, stalker, events);
}

void StageRound::bounceOff(Creature& creature, Events& events) {
    if (creature.chewTicks == 0)
        events.push_back(eventOf(Event::Kind::Clinked, creature));
    creature.chewTicks = kChewTicks;
    ball_.velocity =
        withLength(ball_.centre - creature.centre,
                   topSpeedOf(ball_.size) * (creature.species == Species::Puffer ? 300 : 66) / 100);
}

void StageRound::bite(std::size_t index, Events& events) {
    Creature& meal = habitat_.creature(index);
    if (meal.species == Species::Snail && !ball_.dashing()) {
        bounceOff(meal, events);
    } else if (meal.species == Species::Stinger) {
        meal.alive = false;
        ++tally_.poison;
        ball_.shrink(kPoisonLossPercent);
        ball_.dizzySteps = kDizzySteps;
        ball_.endFrenzy();
        events.push_back(eventOf(Event::Kind::Poisoned, meal));
    } else if (habitat_.split(index, ball_.centre)) {
        events.push_back(eventOf(Event::Kind::Split, meal));
    } else if (meal.species != Species::Splitter || meal.chewTicks == 0) { // new halves get a head start
        meal.alive = false;
        grow(meal, events);
    }
}

void StageRound::grow(const Creature& meal, Events& events) {
    const int multiplier = ball_.frenzy.multiplier();
    const int points = meal.size.whole() * multiplier;
    status_.score += points;
    ++tally_.bites;
    tally_.quarry += plan().task.kind == Task::Kind::Eat && meal.species == plan().task.quarry ? 1 : 0;
    ball_.size = std::min(kGreatestSize, sizeAfterMeal(ball_.size, meal.size));
    ball_.frenzy.hit();
    ball_.frenzySteps = kFrenzySteps;
    tally_.frenzy = std::max(tally_.frenzy, ball_.frenzy.multiplier());
    events.push_back(eventOf(Event::Kind::Ate, meal, points));
    if (ball_.frenzy.multiplier() > multiplier)
        events.push_back(
            {Event::Kind::Frenzy, {ball_.centre, ball_.size}, meal.species, ball_.frenzy.multiplier()});
}

void StageRound::loseLife(Event::Kind how, Creature& biter, Events& events) {
    if (ball_.safeSteps > 0)
        return;
    --ball_.lives;
    ++tally_.hits;
    ball_.safeSteps = kSafeSteps;
    ball_.endFrenzy();
    if (how == Event::Kind::Eaten)
        ball_.shrink(kBittenLossPercent);
    biter.chewTicks = kChewTicks;
    if (biter.mood != Mood::Striking)
        biter.setMood(Mood::Resting, kSafeSteps / kStepsPerTick + kTicksPerSecond);
    events.push_back(eventOf(how, biter));
}

bool StageRound::taskIsDone() const {
    const Task& task = plan().task;
    const Vec exit = plan().exit.value_or(Vec{});
    switch (task.kind) {
    case Task::Kind::Grow: return ball_.size >= task.amount;
    case Task::Kind::Eat: return tally_.quarry >= task.amount;
    case Task::Kind::Last: return stepsLeft() == 0;
    case Task::Kind::Exit: return within(ball_.centre, exit, ball_.size + kExitUnits);
    case Task::Kind::Guard: return within(habitat_.young()->centre, exit, ball_.size + 2 * kExitUnits);
    }
    return false;
}

void StageRound::judge(Events& events) {
    if (ball_.lives == 0) {
        status_.outcome = Outcome::Lost;
    } else if (taskIsDone()) {
        status_.outcome = Outcome::Won;
        if (!plan().conditions.measure)
            status_.score += kPointsPerLifeLeft * std::max(1, kStageLives - tally_.hits) +
                             kPointsPerSpareSecond * (stepsLeft() / kStepsPerSecond);
        events.push_back({Event::Kind::Won});
    } else if (isTimed() && stepsLeft() == 0) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::TimeUp});
    } else if (isTimed() && stepsLeft() <= kLowClockSteps && stepsLeft() % kStepsPerSecond == 0) {
        events.push_back({Event::Kind::LowSecond});
    }
}

std::optional<Vec> StageRound::target() const {
    if (plan().task.kind != Task::Kind::Eat)
        return plan().exit;
    std::optional<Vec> nearest;
    for (const Creature& creature : habitat_.creatures())
        if (creature.species == plan().task.quarry && creature.solid() && creature.size <= ball_.size &&
            (!nearest || distance(creature.centre, ball_.centre) < distance(*nearest, ball_.centre)))
            nearest = creature.centre;
    return nearest;
}

// The best food is the population with the largest creatures, of those that the ball has wholly outgrown.
std::optional<Vec> StageRound::destination() const {
    if (plan().task.kind != Task::Kind::Grow)
        return target();
    std::optional<Vec> best;
    std::pair<int, Fixed> bestRank;
    for (const Creature& creature : habitat_.creatures()) {
        const Population& population = plan().populations[creature.population];
        const bool food = creature.traits().eaters == Eaters::Anyone && !creature.traits().feared;
        if (!creature.solid() || !food || population.homes.empty() || population.mostSize > ball_.size ||
            isThreat(creature))
            continue;
        const std::pair rank{population.mostSize, -distance(creature.centre, ball_.centre)};
        if (!best || rank > bestRank) {
            best = creature.centre;
            bestRank = rank;
        }
    }
    return best;
}

bool StageRound::isTooBig() const {
    const std::optional<Vec>& exit = plan().exit;
    return exit && ball_.size > plan().largestThatFits &&
           !Route(plan().terrain, *exit, ball_.size).leadsFrom(ball_.centre);
}

Fixed StageRound::nearness() const {
    const Creature* young = habitat_.young();
    const int whole = std::max(1, wayOut_->unitsFrom(plan().start));
    const int left = wayOut_->unitsFrom(young != nullptr ? young->centre : ball_.centre);
    return Fixed::ratio(std::max(0, whole - left), whole);
}

// A rival or a giant has to be outgrown before it can be eaten, so until then the growth is the progress.
// The first bites count as well, so that tries in which the ball has shrunk can be ranked.
int StageRound::progressPercent() const {
    constexpr int kMostPercentForBites = 25;
    const Task& task = plan().task;
    if (wayOut_)
        return (100 * nearness()).whole();
    Fixed wanted = task.amount;
    if (task.kind == Task::Kind::Eat && !isUnique(task.quarry))
        return 100 * tally_.quarry / task.amount;
    for (const Creature& creature : habitat_.creatures())
        if (task.kind == Task::Kind::Eat && creature.alive && creature.species == task.quarry)
            wanted = creature.size;
    const Fixed grown = 100 * (ball_.size - plan().firstSize) / std::max(Fixed(1), wanted - plan().firstSize);
    return std::max(grown.whole(), std::min(tally_.bites, kMostPercentForBites));
}

Result StageRound::result() const {
    return Result::ofOneSide(status_, {{"hits", tally_.hits},
                                       {"dashes", tally_.dashes},
                                       {"bites", tally_.bites},
                                       {"poison", tally_.poison},
                                       {"frenzy", tally_.frenzy},
                                       {"size", ball_.size.whole()},
                                       {"growth", (ball_.size - plan().firstSize).whole()},
                                       {"caught", tally_.quarry},
                                       {"progress", progressPercent()}});
}

void StageRound::fields(Fields saved) {
    status_.fields(saved["status"]);
    ball_.fields(saved["ball"]);
    view_.fields(saved["view"]);
    habitat_.fields(saved["habitat"]);
    tally_.fields(saved["tally"]);
    saved["pointer"].optional(pointer_, [](Vec& pointer, Fields each) { each.point(pointer); });
    saved.require(plan().terrain.bounds().contains(ball_.centre));
}

} // namespace petka::eat
