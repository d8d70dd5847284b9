#pragma once

#include "common/round/result.h"
#include "games/hive/model/hint.h"
#include "games/hive/model/history.h"

namespace petka::hive {

inline constexpr int kHintSeconds = 30;
inline constexpr int kMostHintsCounted = 999;

/// The hints that a player has had, and the wait for the next.
struct Hints {
    int taken = 0;
    int secondsLeft = kHintSeconds;

    bool operator==(const Hints&) const = default;
};

/// A player's own notes on the comb. The rules know nothing of them.
struct PencilMarks {
    CellSet rings;
    CellSet crosses;

    /// From nothing to a cross, to a ring, and to nothing again.
    void cycle(Cell cell);
    bool operator==(const PencilMarks&) const = default;
};

/// A player's attempt at one level: every position so far, the hints and the notes. Undo and a restart take
/// back neither a hint nor a note.
class Attempt {
public:
    explicit Attempt(Board board, Hints hints = {}, int seconds = 0, PencilMarks marks = {})
        : positions_(std::move(board)), hints_(hints), seconds_(seconds), marks_(marks) {}

    const Board& board() const { return positions_.now(); }
    /// A bee is placed, or a cell marked.
    bool begun() const { return !board().drops().empty() || marks_ != PencilMarks(); }
    /// Does nothing if the position is the same.
    void play(Board next) { positions_.push(std::move(next)); }
    void restart() { play(Board(board().level())); }
    bool canUndo() const { return positions_.canUndo(); }
    bool canRedo() const { return positions_.canRedo(); }
    void undo() { positions_.undo(); }
    void redo() { positions_.redo(); }

    Status status() const;
    /// A level solved without a hint sets a record and meets both extra goals, so it earns a 5 or a 3.
    Result result() const;

    const PencilMarks& marks() const { return marks_; }
    void pencil(Cell cell) { marks_.cycle(cell); }
    void eraseMarks() { marks_ = {}; }

    const Hints& hints() const { return hints_; }
    bool waitingForHint() const { return hints_.secondsLeft > 0; }
    int seconds() const { return seconds_; }
    void passSecond();
    /// Plays the hint, and starts the wait for the next. Nothing if it has not been earned.
    std::optional<Hint> takeHint(const Solutions& solutions);
    /// Resets the level and makes the solution's first `count` drops, without counting that as a hint.
    void showSolution(std::vector<Drop> solution, std::size_t count);

private:
    History<Board> positions_;
    Hints hints_;
    int seconds_;
    PencilMarks marks_;
};

} // namespace petka::hive
