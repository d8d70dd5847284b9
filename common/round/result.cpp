#include "common/round/result.h"

#include "common/core/maths/steps.h"

namespace petka {

namespace {

int meritOf(const Result& result, const SideResult& side, const Measure& measure, int limitSteps) {
    const bool won = result.status.outcome == Outcome::Won;
    switch (measure.kind) {
    case Measure::Kind::Most:
        return measure.count == "points" ? side.score
                                         : std::max(0, result.count(measure.count, measure.line));
    case Measure::Kind::Longest:
        return 10 * measure.seconds * (won ? limitSteps : std::min(limitSteps, result.status.steps)) /
               limitSteps;
    case Measure::Kind::Quickest: break;
    }
    const int percent = std::clamp(result.count(measure.count, measure.line), 0, 99);
    return won ? Measure::kFinishMerit * limitSteps /
                     std::clamp(result.status.steps, kStepsPerSecond, limitSteps)
               : Measure::kFinishMerit * percent / 100;
}

} // namespace

Result Result::ofOneSide(const Status& status, Counts counts, Counts totals) {
    const RecordEntry entry{status.outcome == Outcome::Won, status.score};
    return {status, {{status.outcome, status.score, entry, std::move(totals)}}, std::move(counts)};
}

std::optional<int> Result::winner() const {
    const auto won = std::ranges::find(sides, Outcome::Won, &SideResult::outcome);
    return won == sides.end() ? std::nullopt : std::optional(static_cast<int>(won - sides.begin()));
}

int Result::count(const std::string& name, int line) const {
    if (name == "seconds")
        return status.steps / kStepsPerSecond; // rounded down, as the clock shows it
    if (name == "points")
        return status.score;
    const auto found = counts.find(name);
    if (found == counts.end())
        throw StageError(line, FAULT("Stages", "this game does not count '%1'"), {name});
    return found->second;
}

Status withinLimit(Status status, const Conditions& conditions) {
    if (conditions.measure && !status.over() && status.steps >= conditions.limitSteps())
        status.outcome = conditions.measure->kind == Measure::Kind::Quickest ? Outcome::Lost : Outcome::Won;
    return status;
}

// A goal that the stage does not set counts as met, so that every stage can earn the top mark.
Result Result::graded(const Stage& played) const {
    Result result = *this;
    result.status = withinLimit(status, played.conditions);
    if (const std::optional<Measure>& measure = played.conditions.measure) {
        for (SideResult& side : result.sides)
            side.merit = meritOf(result, side, *measure, played.conditions.limitSteps());
        if (measure->target > 0 && result.status.over() && sides.size() == 1)
            result.status.outcome =
                result.sides.front().merit >= measure->target ? Outcome::Won : Outcome::Lost;
        if (sides.size() == 1)
            result.sides.front().outcome = result.status.outcome;
        result.secondChance.reset();
    }
    StageResult goals{.passed = result.status.outcome == Outcome::Won};
    const std::vector<ExtraGoal>& extras = played.extraGoals;
    for (std::size_t index = 0; index < kExtraGoals; ++index)
        goals.extraGoalsMet[index] =
            (index >= extras.size() || extras[index].isMetBy(countFor(extras[index]))) && goals.passed;
    result.stage = goals;
    for (SideResult& side : result.sides)
        side.entry = goals.passed ? std::optional(RecordEntry{true, side.score}) : std::nullopt;
    return result;
}

} // namespace petka
