#pragma once

#include "common/core/history.h"
#include "common/round/result.h"
#include "games/hive/model/hint.h"

namespace petka::hive {

inline constexpr int kHintSeconds = 30;
inline constexpr int kMostHintsCounted = 999;

/// The number of hints that a player has taken, and the time until the next hint is available.
struct Hints {
    int taken = 0;
    int secondsLeft = kHintSeconds;
    bool waitSkipped = false; ///< Whether the aid No hurry has given a hint early.

    bool operator==(const Hints&) const = default;
};

/// The rings and crosses that a player has drawn on the comb as notes. The rules ignore them.
struct PencilMarks {
    CellSet rings;
    CellSet crosses;

    /// Changes the cell's mark from none to a cross, from a cross to a ring, or from a ring to none.
    void cycle(Cell cell);
    bool operator==(const PencilMarks&) const = default;
};

/// A player's attempt at one level: the undo history of its board, the hints taken and the pencil marks. Undo
/// and a restart change only the board.
class Attempt {
public:
    explicit Attempt(Board board, Hints hints = {}, int seconds = 0, PencilMarks marks = {})
        : positions_(std::move(board)), hints_(hints), seconds_(seconds), marks_(marks) {}

    const Board& board() const { return positions_.now(); }
    /// Whether the board has at least one placed bee or pencil mark.
    bool begun() const { return !board().drops().empty() || marks_ != PencilMarks(); }
    /// Makes `next` the current board, as a move that can be undone, unless it equals the current board.
    void play(Board next) { positions_.push(std::move(next)); }
    void restart() { play(Board(board().level())); }
    bool canUndo() const { return positions_.canUndo(); }
    bool canRedo() const { return positions_.canRedo(); }
    void undo() { positions_.undo(); }
    void redo() { positions_.redo(); }

    Status status() const;
    /// The result so far. A win gets school mark 5 and a best-times entry; after a hint, mark 3 and no entry.
    Result result() const;

    const PencilMarks& marks() const { return marks_; }
    void pencil(Cell cell) { marks_.cycle(cell); }
    void eraseMarks() { marks_ = {}; }

    const Hints& hints() const { return hints_; }
    bool waitingForHint() const { return hints_.secondsLeft > 0; }
    int seconds() const { return seconds_; }
    void passSecond();
    void skipWaitForHint();
    /// Makes the attempt count as hinted, if it does not already.
    void markHinted() { hints_.taken = std::max(hints_.taken, 1); }
    /// Applies a hint to the board and restarts the wait for the next. Returns nothing if `waitingForHint()`.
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
