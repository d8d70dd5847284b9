#pragma once

#include "common/core/stage/stage.h"

#include <optional>

/// The grades, called marks (3 to 5, with 5 best), that a player earns in stages, and the stages they unlock.
namespace petka {

inline constexpr int kNoMark = 0;
inline constexpr int kPassMark = 3;
inline constexpr int kTopMark = 5;

struct StageResult {
    bool passed = false;
    std::array<bool, kExtraGoals> extraGoalsMet{};
    bool aided =
        false; ///< An aid was on for some of the round. The mark is the same, but has a sign beside it.

    int mark() const;
};

/// One player's marks in one campaign. Stages are counted from 0. A campaign may have a second book: a run of
/// stages that unlocks when a certain stage of the first book is passed.
class MarkSheet {
public:
    /// The most unpassed stages that unlock at a time, so that a hard stage can be skipped.
    static constexpr int kOpenUnpassed = 3;

    struct Row {
        int chapter = 1;
        int mark = kNoMark;
    };

    struct SecondBook {
        int firstStage = 0;
        int opensAfter = 0; ///< Passing the stage with this index unlocks the second book.
    };

    explicit MarkSheet(std::vector<Row> rows, std::optional<SecondBook> secondBook = {});

    /// Returns a copy limited to the book (a run of the campaign's stages) that contains `stage`.
    MarkSheet bookOf(int stage) const;

    int first() const { return first_; }
    int last() const { return end_ - 1; }
    int size() const { return end_ - first_; }
    int mark(int stage) const { return rows_[stage].mark; }
    bool isOpen(int stage) const { return stage >= first_ && stage < end_ && open_[stage]; }
    int passed() const;
    bool complete() const { return passed() == size(); }
    /// Returns the average mark of the passed stages, or nothing if none is passed.
    std::optional<double> average() const;

    /// Returns the stage to preselect in the book of `first()`, normally the stage after the furthest pass.
    /// Once the book's last stage is passed, prefers its first unpassed stage.
    int suggested() const;
    /// Returns another unlocked stage of the same book to play after `stage`, if there is one. Tries `stage +
    /// 1`, and then the book's first unpassed stage.
    std::optional<int> nextAfter(int stage) const;

private:
    /// Unlocks the stages of `book` that the player may play, given the marks so far.
    void open(const MarkSheet& book);
    int afterFurthest() const;
    std::optional<int> firstUnpassed() const;

    std::vector<Row> rows_;
    std::vector<bool> open_;
    int first_ = 0;
    int end_;
    int secondBook_; ///< The second book's first stage, or the number of stages if there is no such book.
};

} // namespace petka
