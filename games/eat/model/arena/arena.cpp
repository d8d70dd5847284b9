#include "games/eat/model/arena/arena.h"

#include "games/eat/model/data_files.h"

namespace petka::eat {
namespace {

constexpr int kTreatSteps = stepsInMs(2500);
constexpr Fixed kTreatGapUnits = 110;
/// A treat is born out of breath, and cannot run away for this long.
constexpr int kTreatRestTicks = ticksInMs(3000);
/// A player trails if they are behind by at least this many points.
constexpr int kTrailingPoints = 40;
/// A ball that has eaten the other keeps at most this share of its growth, so that the hunt changes sides.
constexpr int kKeptGrowthPercent = 25;

std::vector<std::shared_ptr<const Plan>> readArenas() {
    std::vector<std::shared_ptr<const Plan>> plans;
    plans.reserve(kArenaFiles.size());
    for (const std::string_view file : kArenaFiles)
        plans.push_back(std::make_shared<const Plan>(readPlan(file)));
    return plans;
}

} // namespace

Arena::Arena(Plans plans, int games, Seed seed)
    : plans_(std::move(plans)), random_(seed), match_(games),
      place_(random_.below(static_cast<int>(plans_.size()))), world_(plans_[place_], seed) {}

Arena::Arena(Seed seed, bool againstComputer) : Arena(readArenas(), Match::kMostGames, seed) {
    if (againstComputer)
        rival_.emplace(~seed, Seat::Second);
}

Arena::Arena(Plan plan, Seed seed) : Arena(Plans{std::make_shared<const Plan>(std::move(plan))}, 1, seed) {}

// The computer has no aids.
void Arena::setAids(const SeatAids& aids) {
    aids_ = {aids[0], rival_ ? Aids() : aids[1]};
    world_.setAids(aids_);
}

int Arena::stepsLeft() const {
    const Plan& plan = world_.plan();
    return (plan.conditions.measure ? plan.conditions.limitSteps() : stepsInSeconds(plan.seconds)) -
           world_.steps();
}

Events Arena::step(const Input& input) {
    if (match_.over())
        return {};
    ++steps_;
    if (inBreak()) {
        if (--breakSteps_ > 0)
            return {};
        place_ = (place_ + 1) % static_cast<int>(plans_.size());
        world_ = World(plans_[place_], random_.next());
        world_.setAids(aids_);
        match_.beginGame();
        return {{Event::Kind::NextGame}};
    }
    Events events = world_.step(
        rival_ ? Input(input[Seat::First], rival_->decide(world_, match_.skillOfComputer())) : input);
    clash(events);
    for (const Event& event : events)
        match_.add(event.seat, event.points);
    if (world_.steps() % kTreatSteps == 0)
        serveTreat(events);
    if (stepsLeft() <= 0)
        endGame(events);
    else if (!world_.plan().conditions.measure && stepsLeft() <= kLowClockSteps &&
             stepsLeft() % kStepsPerSecond == 0)
        events.push_back({Event::Kind::LowSecond});
    return events;
}

// A ball that is safe neither eats nor is eaten. Balls of about one size bounce apart.
void Arena::clash(Events& events) {
    const Swimmer& first = world_.ball(Seat::First);
    const Swimmer& second = world_.ball(Seat::Second);
    if (!within(first.centre, second.centre, first.size + second.size) ||
        first.safeSteps + second.safeSteps > 0)
        return;
    if (first.overpowers(second) || second.overpowers(first)) {
        swallowRival(first.size > second.size ? Seat::First : Seat::Second, events);
        return;
    }
    const Vec apart = second.centre - first.centre;
    if (dot(second.velocity - first.velocity, apart) >= 0)
        return;
    world_.changeBall(Seat::First).velocity = withLength(-apart, first.topSpeed() * 3 / 2);
    world_.changeBall(Seat::Second).velocity = withLength(apart, second.topSpeed() * 3 / 2);
    events.push_back({Event::Kind::Bumped, {first.centre + apart / 2, first.size}});
}

// The eaten ball comes back at the start that is further from the eater. The aid Sturdy keeps it safe for
// longer.
void Arena::swallowRival(Seat seat, Events& events) {
    const Plan& plan = world_.plan();
    Swimmer& eater = world_.changeBall(seat);
    Swimmer& eaten = world_.changeBall(otherSeat(seat));
    events.push_back({.kind = Event::Kind::Swallowed,
                      .ball = {eaten.centre, eaten.size},
                      .points = kPointsPerRival,
                      .seat = seat});
    eater.size =
        std::min(eater.size, plan.firstSize + (eater.size - plan.firstSize) * kKeptGrowthPercent / 100);
    eaten.centre = std::ranges::max(plan.startOf(Seat::First), plan.startOf(Seat::Second), {},
                                    [&eater](Vec start) { return distance(start, eater.centre); });
    eaten.velocity = {};
    eaten.size = plan.firstSize;
    eaten.safeSteps = kSafeSteps * (1 + world_.aids(otherSeat(seat)).sturdy);
}

void Arena::serveTreat(Events& events) {
    const Seat behind = otherSeat(match_.leader().value_or(Seat::First));
    if (match_.points(otherSeat(behind)) - match_.points(behind) < kTrailingPoints)
        return;
    if (Creature* treat =
            world_.summon(world_.ball(behind).centre, world_.ball(behind).size + kTreatGapUnits)) {
        treat->setMood(Mood::Resting, kTreatRestTicks);
        events.push_back({.kind = Event::Kind::Treat, .ball = {treat->centre, treat->size}, .seat = behind});
    }
}

void Arena::endGame(Events& events) {
    match_.endGame();
    const Seat winner = (match_.over() ? match_.winner() : match_.leader()).value_or(Seat::First);
    Event event{.kind = Event::Kind::GameOver, .seat = winner};
    if (match_.over())
        event.kind = status().outcome == Outcome::Won ? Event::Kind::Won : Event::Kind::Lost;
    else
        breakSteps_ = Match::kBreakSteps;
    events.push_back(event);
}

void Arena::fields(Fields saved) {
    random_.fields(saved["random"]);
    match_.fields(saved["match"]);
    saved["place"].number(place_, 0, static_cast<int>(plans_.size()) - 1);
    if (saved.loading())
        world_ = World(plans_[place_], 0);
    world_.fields(saved["world"]);
    if (rival_)
        rival_->fields(saved["rival"]);
    saved["steps"].number(steps_, 0, kMostSteps);
    saved["breakSteps"].number(breakSteps_, 0, Match::kBreakSteps);
}

} // namespace petka::eat
