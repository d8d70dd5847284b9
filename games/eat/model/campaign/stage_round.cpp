#include "games/eat/model/campaign/stage_round.h"

namespace petka::eat {

// Lives that were lost stay lost, so changing the aids back and forth wins none.
void StageRound::setAids(const SeatAids& aids) {
    World::setAids(aids);
    if (!status_.over())
        changeBall().lives =
            std::max(1, plan().conditions.lives(kStageLives) + aids.front().extraLives() - tally().hits);
}

Events StageRound::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    Events events = World::step(input);
    for (const Event& event : events)
        status_.score += event.points;
    if (steps() % kStepsPerTick == 0)
        judge(events);
    return events;
}

bool StageRound::taskIsDone() const {
    const Task& task = plan().task;
    const Vec exit = plan().exit.value_or(Vec{});
    switch (task.kind) {
    case Task::Kind::Grow: return ball().size >= task.amount;
    case Task::Kind::Eat: return tally().quarry >= task.amount;
    case Task::Kind::Last: return stepsLeft() == 0;
    case Task::Kind::Exit: return within(ball().centre, exit, ball().size + kExitUnits);
    case Task::Kind::Guard: return within(habitat().young()->centre, exit, ball().size + 2 * kExitUnits);
    case Task::Kind::Arena: break;
    }
    return false;
}

void StageRound::judge(Events& events) {
    if (ball().lives == 0) {
        status_.outcome = Outcome::Lost;
    } else if (taskIsDone()) {
        status_.outcome = Outcome::Won;
        if (!plan().conditions.measure)
            status_.score += kPointsPerLifeLeft * std::max(1, kStageLives - tally().hits) +
                             kPointsPerSpareSecond * (stepsLeft() / kStepsPerSecond);
        events.push_back({Event::Kind::Won});
    } else if (isTimed() && stepsLeft() == 0) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::TimeUp});
    } else if (isTimed() && stepsLeft() <= kLowClockSteps && stepsLeft() % kStepsPerSecond == 0) {
        events.push_back({Event::Kind::LowSecond});
    }
}

bool StageRound::isTooBig() const {
    const std::optional<Vec>& exit = plan().exit;
    return exit && ball().size > plan().largestThatFits &&
           !Route(plan().terrain, *exit, ball().size).leadsFrom(ball().centre);
}

Fixed StageRound::nearness() const {
    const Creature* young = habitat().young();
    const int whole = std::max(1, wayOut()->unitsFrom(plan().start));
    const int left = wayOut()->unitsFrom(young != nullptr ? young->centre : ball().centre);
    return Fixed::ratio(std::max(0, whole - left), whole);
}

// A rival has to be outgrown before it can be eaten, so until then the growth is the progress.
// The first bites count as well, so that tries in which the ball has shrunk can be ranked.
int StageRound::progressPercent() const {
    constexpr int kMostPercentForBites = 25;
    const Task& task = plan().task;
    if (wayOut() != nullptr)
        return (100 * nearness()).whole();
    if (const Creature* giant = habitat().giant(); giant != nullptr && giant->species == task.quarry)
        return 100 * (kGiantWounds * tally().quarry + giant->wounds) / (kGiantWounds * task.amount);
    Fixed wanted = task.amount;
    if (task.kind == Task::Kind::Eat && !isUnique(task.quarry))
        return 100 * tally().quarry / task.amount;
    for (const Creature& creature : habitat().creatures())
        if (task.kind == Task::Kind::Eat && creature.alive && creature.species == task.quarry)
            wanted = creature.size;
    const Fixed grown =
        100 * (ball().size - plan().firstSize) / std::max(Fixed(1), wanted - plan().firstSize);
    return std::max(grown.whole(), std::min(tally().bites, kMostPercentForBites));
}

Result StageRound::result() const {
    Counts counts = tally().counts();
    counts.insert({{"size", ball().size.whole()},
                   {"growth", (ball().size - plan().firstSize).whole()},
                   {"progress", progressPercent()}});
    return Result::ofOneSide(status_, std::move(counts));
}

void StageRound::fields(Fields saved) {
    status_.fields(saved["status"]);
    World::fields(saved);
    const Creature* young = habitat().young();
    saved.require(status_.over() || (ball().lives > 0 && (young == nullptr || young->alive)));
}

} // namespace petka::eat
