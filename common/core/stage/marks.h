#pragma once

#include "common/core/stage/stage.h"

#include <optional>

/// School marks for stages, and which stages they open.
namespace petka {

inline constexpr int kNoMark = 0;
inline constexpr int kPassMark = 3;
inline constexpr int kTopMark = 5;

struct StageResult {
    bool passed = false;
    std::array<bool, kExtraGoals> extraGoalsMet{};
    bool relaxed = false; ///< Some of the round was played at the relaxed pace.

    int mark() const;
};

/// One player's marks in one campaign. Stages are counted from 0. A campaign may have a second book: a run of
/// stages that unlocks when a certain stage of the first book is passed.
class MarkSheet {
public:
    /// The number of unpassed stages that are unlocked, so that one hard stage blocks nobody.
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

    /// Returns a sheet that counts and suggests only the stages in the same book as `stage`.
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

    /// Returns the stage to offer: the one after the furthest passed stage, or else the first unpassed one.
    int suggested() const;
    /// Returns the stage for Next: the following one if it is unlocked, or else the book's first unpassed.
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
