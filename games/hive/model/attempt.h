#pragma once

#include "games/hive/model/board.h"
#include "games/hive/model/history.h"

namespace petka::hive {

inline constexpr int kHintSeconds = 30;

/// The hints that a player has had, and the wait for the next.
struct Hints {
    int taken = 0;
    int secondsLeft = kHintSeconds;

    bool operator==(const Hints&) const = default;
};

/// A player's attempt at one level: every position so far, and the hints. Undo never takes a hint back.
class Attempt {
public:
    explicit Attempt(Board board, Hints hints = {}, int seconds = 0)
        : positions_(std::move(board)), hints_(hints), seconds_(seconds) {}

    const Board& board() const { return positions_.now(); }
    /// Does nothing if the position is the same.
    void play(Board next) { positions_.push(std::move(next)); }
    void restart() { play(Board(board().level())); }
    bool canUndo() const { return positions_.canUndo(); }
    bool canRedo() const { return positions_.canRedo(); }
    void undo() { positions_.undo(); }
    void redo() { positions_.redo(); }

    const Hints& hints() const { return hints_; }
    /// Hints go on until two bees are left to place, but every level has at least one hint.
    bool hintsRemain() const;
    bool waitingForHint() const { return hintsRemain() && hints_.secondsLeft > 0; }
    int seconds() const { return seconds_; }
    void passSecond();
    /// Resets the level and makes the solution's first drops: one more than last time if that has been
    /// earned. False if none has been earned at all.
    bool showHint(const std::vector<Drop>& solution);
    /// Resets the level and makes the solution's first `count` drops, without counting that as a hint.
    void showSolution(std::vector<Drop> solution, std::size_t count);

private:
    History<Board> positions_;
    Hints hints_;
    int seconds_;
};

} // namespace petka::hive
