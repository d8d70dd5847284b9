#include "common/round/result.h"

#include "common/core/maths/steps.h"

namespace petka {

Result Result::ofOneSide(const Status& status, Counts counts, Counts totals) {
    const RecordEntry entry{status.outcome == Outcome::Won, status.score};
    return {status, {{status.outcome, status.score, entry, std::move(totals)}}, std::move(counts)};
}

std::optional<int> Result::winner() const {
    const auto won = std::ranges::find(sides, Outcome::Won, &SideResult::outcome);
    return won == sides.end() ? std::nullopt : std::optional(static_cast<int>(won - sides.begin()));
}

int Result::countFor(const ExtraGoal& goal) const {
    if (goal.measure == "seconds")
        return status.steps / kStepsPerSecond; // rounded down, as the clock shows it
    if (goal.measure == "points")
        return status.score;
    const auto found = counts.find(goal.measure);
    if (found == counts.end())
        throw StageError(goal.line, FAULT("Stages", "this game does not count '%1'"), {goal.measure});
    return found->second;
}

// A goal that the stage does not set counts as met, so that every stage can earn the top mark.
Result Result::graded(const Stage& played) const {
    StageResult goals{.passed = status.outcome == Outcome::Won};
    const std::vector<ExtraGoal>& extras = played.extraGoals;
    for (std::size_t index = 0; index < kExtraGoals; ++index)
        goals.extraGoalsMet[index] =
            (index >= extras.size() || extras[index].isMetBy(countFor(extras[index]))) && goals.passed;
    Result result = *this;
    result.stage = goals;
    for (SideResult& side : result.sides)
        side.entry = goals.passed ? std::optional(RecordEntry{true, side.score}) : std::nullopt;
    return result;
}

} // namespace petka
