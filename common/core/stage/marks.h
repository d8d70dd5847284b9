#pragma once

#include "common/core/stage/stage.h"

#include <optional>

/// The school marks (3 to 5) that a player earns in stages, and which stages they unlock.
namespace petka {

inline constexpr int kNoMark = 0;
inline constexpr int kPassMark = 3;
inline constexpr int kTopMark = 5;

struct StageResult {
    bool passed = false;
    std::array<bool, kExtraGoals> extraGoalsMet{};
    bool relaxed = false; ///< Some of the round ran slowed down, which caps the mark at kPassMark.

    int mark() const;
};

/// One player's marks in one campaign. Stages are counted from 0. A campaign may have a second book: a run of
/// stages that unlocks when a certain stage of the first book is passed.
class MarkSheet {
public:
    /// At most this many unpassed stages are unlocked ahead, so that one hard stage seldom blocks a player.
    static constexpr int kOpenUnpassed = 3;

    struct Row {
        int chapter = 1;
        int mark = kNoMark;
    };

    struct SecondBook {
        int firstStage = 0;
        int opensAfter = 0; ///< The stage whose pass unlocks the second book.
    };

    explicit MarkSheet(std::vector<Row> rows, std::optional<SecondBook> secondBook = {});

    /// Returns a copy limited to the campaign's first or second book of stages, whichever has `stage`.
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

    /// Returns the stage to preselect on the map, within the sheet's first book of stages: the one after the
    /// furthest passed; if there is none, the first unpassed; and if all are passed, the last.
    int suggested() const;
    /// Returns the stage that the Next button plays after `stage`, within the same book of stages: the
    /// following one if unlocked, or else the first unpassed. Nothing if no other such stage is unlocked.
    std::optional<int> nextAfter(int stage) const;

private:
    /// Unlocks the stages of `book` that the player's marks have earned.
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
