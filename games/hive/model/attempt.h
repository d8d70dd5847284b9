#pragma once

#include "games/hive/model/board.h"

namespace petka::hive {

inline constexpr int kHintSeconds = 30;

/// The hints that a player has had, and the wait for the next.
struct Hints {
    int taken = 0;
    int secondsLeft = kHintSeconds;

    bool operator==(const Hints&) const = default;
};

/// One player's go at one level: every position so far, and the hints. Undo never takes a hint back.
class Attempt {
public:
    explicit Attempt(Board board, Hints hints = {}) : positions_{std::move(board)}, hints_(hints) {}

    const Board& board() const { return positions_[current_]; }
    /// Does nothing if the position is the same.
    void play(Board next);
    void restart() { play(Board(board().level())); }
    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < positions_.size(); }
    void undo() { current_ -= canUndo() ? 1 : 0; }
    void redo() { current_ += canRedo() ? 1 : 0; }

    const Hints& hints() const { return hints_; }
    /// Hints go on until two bees are left, but every level has one.
    bool hintsRemain() const;
    bool waitingForHint() const { return hintsRemain() && hints_.secondsLeft > 0; }
    void passSecond() { hints_.secondsLeft -= waitingForHint() ? 1 : 0; }
    /// Resets the level and makes the solution's first drops: one more than last time if that has been
    /// earned. False if none has been earned at all.
    bool showHint();
    /// Resets the level and makes the solution's first `count` drops, without counting that as a hint.
    void showSolution(std::size_t count);

private:
    std::vector<Board> positions_;
    std::size_t current_ = 0;
    Hints hints_;
};

} // namespace petka::hive
