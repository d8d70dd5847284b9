#pragma once

#include "common/core/maths/random.h"
#include "common/core/maths/steps.h"
#include "common/core/stage/stage.h"
#include "common/core/status.h"

#include <concepts>
#include <optional>
#include <string_view>

/// School marks for stages, and which stages they open.
namespace petka {

inline constexpr int kNoMark = 0;
inline constexpr int kPassMark = 3;
inline constexpr int kTopMark = 5;

/// How a round of a stage has ended.
struct StageResult {
    bool passed = false;
    std::array<bool, kExtraGoals> extraGoalsMet{};
    bool relaxed = false; ///< some of it was played at the relaxed pace

    int mark() const;
};

/// A model that plays stages. It reads a stage's own lines, and throws StageError at a bad one. `count` gives
/// what an extra goal sets a limit on, or nothing for a measure that the game does not know.
template <typename Round>
concept PlaysStages = std::constructible_from<Round, const Stage&, Seed> && requires(const Round& round) {
    { round.count(std::string_view()) } -> std::same_as<std::optional<int>>;
};

/// The measures `seconds` and `points` are known in every game. Throws StageError for an unknown one.
template <PlaysStages Round>
int countFor(const ExtraGoal& goal, const Round& round) {
    if (goal.measure == "seconds")
        return round.status().steps / kStepsPerSecond; // as the clock shows it
    if (goal.measure == "points")
        return round.status().score;
    const std::optional<int> count = round.count(goal.measure);
    if (!count)
        throw StageError(goal.line, "this game does not count '" + goal.measure + "'");
    return *count;
}

template <PlaysStages Round>
StageResult resultOf(const Stage& stage, const Round& round) {
    StageResult result{.passed = round.status().outcome == Outcome::Won};
    for (std::size_t index = 0; index < kExtraGoals; ++index) {
        const ExtraGoal& goal = stage.extraGoals[index];
        result.extraGoalsMet[index] = goal.isMetBy(countFor(goal, round)) && result.passed;
    }
    return result;
}

/// One player's marks in one campaign. Stages are counted from 0. A campaign may have a second book, which is
/// walked by the same rules once a stage of the first is passed.
class MarkSheet {
public:
    /// So many unpassed stages are open, so that one hard stage blocks nobody.
    static constexpr int kOpenUnpassed = 3;

    struct Row {
        int chapter = 1;
        int mark = kNoMark;
    };

    struct SecondBook {
        int firstStage = 0;
        int opensAfter = 0; ///< the stage that has to be passed
    };

    explicit MarkSheet(std::vector<Row> rows, std::optional<SecondBook> secondBook = {});

    /// The same marks, but only those of the stage's book are counted, and only its stages are suggested.
    MarkSheet bookOf(int stage) const;

    int first() const { return first_; }
    int last() const { return end_ - 1; }
    int size() const { return end_ - first_; }
    int mark(int stage) const { return rows_[stage].mark; }
    bool isOpen(int stage) const { return stage >= first_ && stage < end_ && open_[stage]; }
    int passed() const;
    bool complete() const { return passed() == size(); }
    /// Of the passed stages; nothing if there is none.
    std::optional<double> average() const;

    /// The stage to offer: the one after the furthest that is passed, or else the first that was left out.
    /// It is in the first book that the sheet counts.
    int suggested() const;
    /// Where Next leads within a book: the following stage if it is open, or else the first that was left
    /// out.
    std::optional<int> nextAfter(int stage) const;

private:
    /// Opens the first so many stages of one book.
    void open(const MarkSheet& book);
    int afterFurthest() const;
    std::optional<int> firstUnpassed() const;

    std::vector<Row> rows_;
    std::vector<bool> open_;
    int first_ = 0;
    int end_;
    int secondBook_; ///< its first stage; past the end if there is none
};

/// For a round's `count`: the one of its measures that has this name.
inline std::optional<int> countNamed(std::string_view measure,
                                     std::initializer_list<std::pair<std::string_view, int>> counts) {
    for (const auto& [name, count] : counts)
        if (name == measure)
            return count;
    return {};
}

} // namespace petka
