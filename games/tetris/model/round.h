#pragma once

#include "games/tetris/model/computer_hands.h"
#include "games/tetris/model/original_board.h"

namespace petka::tetris {

/// A round played on an OriginalBoard. It is a single game, except in a duel, which has two.
class Round {
public:
    Round(const Mode& mode, Seed seed) : seed_(seed), board_(mode, seed) {}

    Events step(const Input& input);
    void fields(Fields saved);
    /// `Result::sides` has an entry for each player in a duel, and a single entry in any other mode.
    Result result() const;
    void setAids(const SeatAids& aids) { aids_ = aids; }
    int pacePercent() const { return aids_[0].joinedWith(aids_[1]).pacePercent; }
    /// Returns the aids that act on the falling piece. Two players who play together share theirs.
    Aids placersAids() const;

    Seed seed() const { return seed_; }
    const OriginalBoard& board() const { return board_; }
    /// In a duel the status has the total time of both games, and the higher of the two scores.
    Status status() const;
    /// Returns Player 2's score from the first game of a duel. Empty until the second game begins.
    std::optional<int> scoreToBeat() const;
    /// Returns the score of Player 1 (`side` 0) or Player 2 in a duel.
    int duelScore(int side) const;
    /// Whether this copy of the round has been played further than `other`.
    bool isAheadOf(const Round& other) const;

private:
    bool swapIsDue() const { return board_.mode().duel() && board_.status().over() && !firstGame_; }
    Events swapSeats();
    Result duelResult() const;

    Seed seed_;
    SeatAids aids_{};
    OriginalBoard board_;
    ComputerHands placer_;
    std::optional<Status> firstGame_;
    PieceCounts firstCounts_;
    int interludeSteps_ = 0;
};

} // namespace petka::tetris
