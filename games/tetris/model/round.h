#pragma once

#include "games/tetris/model/computer_hands.h"
#include "games/tetris/model/original_board.h"

namespace petka::tetris {

/// A round by the original's rules: one game, or the two of a duel, with the computer placing if the mode
/// says so.
class Round {
public:
    Round(const Mode& mode, Seed seed) : seed_(seed), board_(mode, seed) {}

    /// `input` is from the people at the keyboard.
    Events step(const Input& input);
    void fields(Fields saved);
    /// A duel has two sides, and any other mode one.
    Result result() const;

    Seed seed() const { return seed_; }
    const OriginalBoard& board() const { return board_; }
    /// A duel has the time of both games, and the better score.
    Status status() const;
    /// What Player 2 scored in the first game of a duel, once the seats are swapped.
    std::optional<int> scoreToBeat() const;
    /// Whether more of the round has been played than in another copy of it.
    bool isAheadOf(const Round& other) const;

private:
    bool swapIsDue() const { return board_.mode().duel() && board_.status().over() && !firstGame_; }
    Events swapSeats();
    Result duelResult() const;

    Seed seed_;
    OriginalBoard board_;
    ComputerHands placer_;
    std::optional<Status> firstGame_;
    PieceCounts firstCounts_;
    int interludeSteps_ = 0;
};

} // namespace petka::tetris
