#pragma once

#include "common/core/stage/marks.h"
#include "common/core/status.h"
#include "common/round/setup.h"

namespace petka {

/// Counters of what happened in a round, by name, such as "misses".
using Counts = std::map<std::string, int, std::less<>>;

/// The figures of a round, other than its time, by which a table of records ranks it.
struct RecordEntry {
    bool won = false;
    int score = 0;
    int accuracyPercent = 0;
};

/// How a round went for one side: a single player, or a team.
struct SideResult {
    Outcome outcome = Outcome::Playing;
    int score = 0;
    std::optional<RecordEntry> entry{}; ///< The entry for the table of records; empty if none is earned.
    Counts totals{};                    ///< Added to the statistics of each player on this side.
    int merit = 0;                      ///< In a stage with a Measure, the number that ranks the try.
};

/// The `Setup::options` and `Setup::state` that restart a lost round from its checkpoint.
struct SecondChance {
    RoundOptions options{};
    std::string state{};
};

/// How a round has ended, or how it would count if it were abandoned now.
struct Result {
    Status status; ///< The outcome, score and time of the round as a whole.
    /// One entry for a lone player or a team. Two opponents have an entry each, Player 1's first.
    std::vector<SideResult> sides{};
    Counts counts{};                    ///< The measures that a stage's extra goals can set limits on.
    std::optional<StageResult> stage{}; ///< Empty unless the round plays a stage.
    std::optional<SecondChance> secondChance{};
    bool outOfTime = false;              ///< The stage was lost because its time limit ran out.
    std::vector<std::string> upgrades{}; ///< In a run, the keys of the upgrades in the order taken.

    /// Returns the result for one player or team. Its record entry takes the outcome and score of `status`.
    static Result ofOneSide(const Status& status, Counts counts = {}, Counts totals = {});

    /// Returns the index in `sides` of the side that has won, or nothing if no side has.
    std::optional<int> winner() const;
    int mark() const { return stage ? stage->mark() : kNoMark; }
    /// Returns "seconds", "points" or an entry of `counts`. For any other name, throws StageError at `line`.
    int count(const std::string& name, int line) const;
    int countFor(const ExtraGoal& goal) const { return count(goal.measure, goal.line); }
    /// Returns a copy that is judged by the goals and the Measure of `played`. Only a won round gets record
    /// entries.
    Result graded(const Stage& played) const;
};

/// Returns `status`, ended if the time of a measured stage is up. That is a loss only in a race.
Status withinLimit(Status status, const Conditions& conditions);

} // namespace petka
