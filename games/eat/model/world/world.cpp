#include "games/eat/model/world/world.h"

namespace petka::eat {
namespace {

Swimmer ballAtStart(const Plan& plan, Seat seat, Body body) {
    return {.centre = plan.startOf(seat),
            .heading = {seat == Seat::First ? 1 : -1, 0},
            .size = plan.firstSize,
            .body = body,
            .inArena = plan.isArena()};
}

} // namespace

World::World(std::shared_ptr<const Plan> plan, Seed seed, Body body)
    : plan_(std::move(plan)),
      balls_{{ballAtStart(*plan_, Seat::First, body), ballAtStart(*plan_, Seat::Second, {})}},
      view_(plan_->isArena() ? View::ofWhole(plan_->terrain.bounds())
                             : View::around(ball(), plan_->terrain.bounds())),
      habitat_(plan_, seed, visitor()) {
    if (const std::optional<Vec>& exit = plan_->exit)
        wayOut_ = std::make_shared<const Route>(plan_->terrain, *exit,
                                                std::min(plan_->firstSize, plan_->largestThatFits));
}

Fixed World::grip(Seat seat) const {
    return plan().grip() * (aids(seat).steadyHand || ball(seat).body.has(Mutation::Fins) ? 2 : 1);
}

bool World::threatens(const Creature& creature, Seat seat) const {
    return isGiant(creature.species) ||
           (creature.radius() > ball(seat).gape() && creature.species != Species::Young);
}

bool World::isThreat(const Creature& creature) const {
    return threatens(creature, Seat::First) || (plan().isArena() && threatens(creature, Seat::Second));
}

Events World::step(const Input& input) {
    Events events;
    ++steps_;
    for (const Seat seat : seats())
        steer(seat, input[seat], events);
    if (const Creature* giant = habitat_.giant(); !plan().isArena())
        view_.follow(ball(), plan().terrain.bounds(),
                     giant != nullptr ? std::optional(giant->centre) : std::nullopt);
    if (steps_ % kStepsPerTick == 0)
        tick(events);
    count(events);
    return events;
}

void World::tick(Events& events) {
    habitat_.tick(visitor(), events);
    if (!ball().body.isPlain())
        useMutations(events);
    for (std::size_t index = 0; index < habitat_.creatures().size(); ++index)
        if (habitat_.creatures()[index].solid())
            meet(index, events);
    tally_.slowedTicks += habitat_.slowsAt(ball().centre) ? 1 : 0;
    tally_.carriedTicks += plan().terrain.at(ball().centre) >= Tile::Right ? 1 : 0;
    tally_.hiddenTicks += plan().terrain.hides(ball().centre, ball().size) ? 1 : 0;
}

void World::count(const Events& events) {
    for (const Event& event : events) {
        switch (event.kind) {
        case Event::Kind::Dashed: ++tally_.dashes; break;
        case Event::Kind::Jumped: ++tally_.jumps; break;
        case Event::Kind::Poisoned: ++tally_.poison; break;
        case Event::Kind::Clinked: ++tally_.bounces; break;
        case Event::Kind::Struck: tally_.attacks += isGiant(event.species) ? 1 : 0; break;
        case Event::Kind::Ate:
        case Event::Kind::Beaten:
            ++tally_.bites;
            ++tally_.eaten[static_cast<std::size_t>(event.species)];
            tally_.quarry +=
                plan().task.kind == Task::Kind::Eat && event.species == plan().task.quarry ? 1 : 0;
            break;
        default: break;
        }
    }
}

// The keys take over the steering until the pointer moves again.
Vec World::steeringOf(Swimmer& ball, const SeatInput& input) const {
    if (input.pointerLost)
        ball.pointer.reset();
    if (input.click || !input.path.empty())
        ball.pointer = kScreen.grown(kFieldUnits.x)
                           .clamp(input.path.empty() ? input.click.value_or(Vec{}) : input.path.back());
    if (input.direction() != Vec{})
        ball.pointer.reset();
    if (!ball.pointer)
        return input.direction();
    return toward({}, (*ball.pointer - view_.toScreen(ball.centre)) / kFullSpeedPointerUnits, 1);
}

void World::steer(Seat seat, const SeatInput& input, Events& events) {
    Swimmer& ball = balls_[seat];
    const Vec steering = steeringOf(ball, input);
    const Conditions& conditions = plan().conditions;
    const bool asked =
        (input.click || input.pressed.has(Button::Action)) && !conditions.has(Twist::TiedHands);
    if (!within(steering, {}, Fixed::ratio(1, 10)))
        ball.heading = withLength(steering, 1);
    if ((asked || conditions.hiccupsAt(steps_)) && ball.canDash()) {
        ball.dash();
        events.push_back({.kind = Event::Kind::Dashed, .ball = {ball.centre, ball.size}, .seat = seat});
        dashWithMutations(events);
    }
    ball.swim(steering, habitat_.driftAt(ball.centre, ball.size) + plan().windAt(steps_),
              habitat_.slowsAt(ball.centre), grip(seat), plan().terrain);
    if (!ball.jump(plan().terrain))
        return;
    if (!plan().isArena())
        view_.centre = View::around(ball, plan().terrain.bounds()).centre;
    events.push_back({.kind = Event::Kind::Jumped, .ball = {ball.centre, ball.size}, .seat = seat});
}

std::optional<Vec> World::target() const {
    if (plan().task.kind != Task::Kind::Eat)
        return plan().exit;
    std::optional<Vec> nearest;
    for (const Creature& creature : habitat_.creatures())
        if (creature.species == plan().task.quarry && creature.solid() && !isThreat(creature) &&
            (!nearest || distance(creature.centre, ball().centre) < distance(*nearest, ball().centre)))
            nearest = creature.centre;
    return nearest;
}

// The best food is the population with the largest creatures, of those that the ball has wholly outgrown.
std::optional<Vec> World::destination() const {
    if (plan().task.kind != Task::Kind::Grow)
        return target();
    std::optional<Vec> best;
    std::pair<int, Fixed> bestRank;
    for (const Creature& creature : habitat_.creatures()) {
        const Population& population = plan().populations[creature.population];
        const bool food = creature.traits().eaters == Eaters::Anyone && !creature.traits().feared;
        if (!creature.solid() || !food || population.homes.empty() || population.mostSize > ball().size ||
            isThreat(creature))
            continue;
        const std::pair rank{population.mostSize, -distance(creature.centre, ball().centre)};
        if (!best || rank > bestRank) {
            best = creature.centre;
            bestRank = rank;
        }
    }
    return best;
}

void World::fields(Fields saved) {
    saved["steps"].number(steps_, 0, kMostSteps);
    std::span<Swimmer> playing = std::span(balls_.values).first(seats().size());
    saved["balls"].array(playing, [this](Swimmer& ball, Fields each) {
        ball.fields(each);
        each.require(plan().terrain.bounds().contains(ball.centre));
    });
    view_.fields(saved["view"]);
    habitat_.fields(saved["habitat"]);
    tally_.fields(saved["tally"]);
}

} // namespace petka::eat
